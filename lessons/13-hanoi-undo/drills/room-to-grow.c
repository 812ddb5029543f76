// format: 1
// kind: predict
// step: 9
// title: Count and capacity, with undo
//
// This keeps only the two numbers of a growing list. In `actions`, a p is a
// push and a u is an undo. What does it print?

#include <stdio.h>

int main(void) {
    const char actions[] = "pppuuppppu";
    int count = 0;
    int capacity = 0;
    for (size_t i = 0; actions[i] != '\0'; i++) {
        if (actions[i] == 'u') {
            count--;
        } else {
            if (count == capacity) {
                capacity = capacity == 0 ? 2 : 2 * capacity;
                printf("at count %d, grow to %d\n", count, capacity);
            }
            count++;
        }
    }
    printf("%d of %d\n", count, capacity);
    return 0;
}

// OUTPUT
// at count 0, grow to 2
// at count 2, grow to 4
// at count 4, grow to 8
// 4 of 8
// WHY
// The list grows only when a push finds it full, and a new list, at 0 of 0, is
// full. An undo lowers the count and leaves the capacity alone. So after the
// two undos, three pushes fitted in the room that was there.

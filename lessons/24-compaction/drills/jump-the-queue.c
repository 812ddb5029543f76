// format: 1
// kind: write
// step: 5
// title: Make a gap
//
// Write insert_at with one memmove. The array holds `count` values and has room
// for one more. Put `value` at `index`, which is 0 to `count`, and move the
// later values along. The program should print
//     5 10 15 20 30 40

#include <stdio.h>
#include <string.h>

static void insert_at(int values[], size_t count, size_t index, int value) {
    // BEGIN GAP
    //| // TODO: how many values must move, and how many bytes is that?
    memmove(&values[index + 1], &values[index],
            (count - index) * sizeof values[0]);
    values[index] = value;
    // END GAP
}

int main(void) {
    int tickets[6] = {10, 20, 30};
    insert_at(tickets, 3, 1, 15);
    insert_at(tickets, 4, 0, 5);
    insert_at(tickets, 5, 5, 40);
    for (int i = 0; i < 6; i++) {
        printf("%d%c", tickets[i], i < 5 ? ' ' : '\n');
    }
    return 0;
}

// OUTPUT
// 5 10 15 20 30 40
// WHY
// The values from `index` on number count - index, and memmove wants that in
// bytes. At the very end it is 0, and nothing moves. erase_at makes the
// opposite move, to close a gap.

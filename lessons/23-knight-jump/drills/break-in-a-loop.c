// format: 1
// kind: predict
// step: 1
// title: What does break leave?
//
// For each key, find the label, and then run on until something stops you. What
// does this print?

#include <stdio.h>

int main(void) {
    const char keys[] = "+qx-p";
    int volume = 5;
    for (size_t i = 0; keys[i] != '\0'; i++) {
        switch (keys[i]) {
        case 'p':
        case '+':
            volume += 2;
            break;
        case 'q':
            break;
        default:
            volume = 0;
            break;
        case '-':
            volume--;
            break;
        }
        printf("%c %d\n", keys[i], volume);
    }
    return 0;
}

// OUTPUT
// + 7
// q 7
// x 0
// - -1
// p 1
// WHY
// The break for q leaves only the switch, so the loop carries on. The label for
// p has no statement of its own, and runs on into that for +. default is taken
// only when no case matches, wherever it stands, so the - below it is still
// found.

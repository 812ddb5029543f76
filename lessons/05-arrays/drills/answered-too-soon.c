// format: 1
// kind: fix
// step: 7
// title: Answered too soon
//
// `all_passed` should tell whether every mark is 50 or more. The program should
// print
//
//     Ana 1
//     Ben 0
//     Cai 0

#include <stdbool.h>
#include <stdio.h>

bool all_passed(const int marks[], size_t length) {
    for (size_t i = 0; i < length; i++) {
        // BEGIN GAP
        //| if (marks[i] < 50) {
        //|     return false;
        //| } else {
        //|     return true;
        //| }
        if (marks[i] < 50) {
            return false;
        }
        // END GAP
    }
    return true;
}

int main(void) {
    int ana[3] = {70, 50, 90};
    int ben[3] = {80, 65, 20};
    int cai[3] = {10, 60, 60};
    printf("Ana %d\n", all_passed(ana, 3));
    printf("Ben %d\n", all_passed(ben, 3));
    printf("Cai %d\n", all_passed(cai, 3));
    return 0;
}

// OUTPUT
// Ana 1
// Ben 0
// Cai 0
// WHY
// With a `return` on both sides of the `if`, the loop could never reach its
// second round. One bad mark is enough to say no. One good mark proves nothing,
// so yes has to wait until the loop is over.

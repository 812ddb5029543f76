// format: 1
// kind: fix
// step: 6
// title: Everyone is a teenager
//
// A teenager is 13 to 19 years old. This should print
//
//     12: 0, 13: 1
//     19: 1, 20: 0

#include <stdbool.h>
#include <stdio.h>

bool is_teenager(int age) {
    // BEGIN GAP
    //| return 13 <= age <= 19;
    return age >= 13 && age <= 19;
    // END GAP
}

int main(void) {
    printf("12: %d, 13: %d\n", is_teenager(12), is_teenager(13));
    printf("19: %d, 20: %d\n", is_teenager(19), is_teenager(20));
    return 0;
}

// OUTPUT
// 12: 0, 13: 1
// 19: 1, 20: 0
// WHY
// C took the comparisons one at a time. `13 <= age` gave 1 or 0, and both of
// those are less than 19. A range needs two whole conditions, joined by &&.

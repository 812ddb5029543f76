// format: 1
// kind: predict
// step: 10
// title: What scanf hands back
//
// Keep apart what scanf stores and what it returns. What does this print?

#include <stdio.h>

int main(void) {
    int eggs = 5;
    int boxes = 7;
    int first = scanf("%d", &eggs);
    int second = scanf("%d", &boxes);
    printf("%d %d\n", first, eggs);
    printf("%d %d\n", second, boxes);
    return 0;
}

// INPUT
// 12 eggs 2 boxes
// OUTPUT
// 1 12
// 0 7
// WHY
// The first scanf stored 12 and returned 1, the number of values that it read.
// The second met the word `eggs`, returned 0 and left `boxes` as it was. It
// does not hunt further along the line for a number.

// format: 1
// kind: order
// step: 9
// title: Turning an array round
//
// `reverse` turns an array back to front, by swapping each element with its
// partner at the other end. The program should print
//
//     5 4 3 2 1

#include <stdio.h>

void reverse(int cards[], size_t length) {
    // BEGIN GAP
    //| for (size_t i = 0; i < length; i++) {
    for (size_t i = 0; i < length / 2; i++) {
        size_t partner = length - 1 - i;
        int spare = cards[i];
        cards[i] = cards[partner];
        cards[partner] = spare;
    }
    // END GAP
}

int main(void) {
    int hand[5] = {1, 2, 3, 4, 5};
    reverse(hand, 5);
    printf("%d %d %d %d %d\n", hand[0], hand[1], hand[2], hand[3], hand[4]);
    return 0;
}

// OUTPUT
// 5 4 3 2 1
// WHY
// An element goes into the spare before anything is stored over it. Each swap
// settles two elements, so the loop stops half way. Going the whole way would
// swap every pair twice, and put it all back.

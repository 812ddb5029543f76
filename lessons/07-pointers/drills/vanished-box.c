// format: 1
// kind: fix
// step: 8
// title: An arrow to a box that has gone
//
// `cheaper` should return a pointer to whichever of the caller's two prices is
// lower, so that the caller can change it. The program should print
//
//     shirt 30, socks 0
//     shirt 30, socks 1

#include <stdio.h>

int *cheaper(int *first, int *second) {
    // BEGIN GAP
    //| int lowest = *first < *second ? *first : *second;
    //| return &lowest;
    return *first < *second ? first : second;
    // END GAP
}

int main(void) {
    int shirt = 30;
    int socks = 5;
    int *gift = cheaper(&shirt, &socks);
    *gift = 0;
    printf("shirt %d, socks %d\n", shirt, socks);
    gift = cheaper(&socks, &shirt);
    *gift = 1;
    printf("shirt %d, socks %d\n", shirt, socks);
    return 0;
}

// OUTPUT
// shirt 30, socks 0
// shirt 30, socks 1
// WHY
// `lowest` was a copy, in a box that ended with the function, so its address
// dangled. `first` and `second` already hold addresses of main's boxes, which
// live on. Choose between the arrows, and not between the numbers.

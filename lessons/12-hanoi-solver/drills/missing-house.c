// format: 1
// kind: fix
// step: 10
// title: The house that the search misses
//
// This binary search is written with a loop. The program reads a house number,
// and prints its index in the array, or -1 if it is not there. It finds 9, at
// index 2, but misses some houses that are there, such as 20.

#include <stdio.h>

#define HOUSES 6

int find(const int sorted[], int count, int wanted) {
    int low = 0;
    int high = count - 1;
    // BEGIN GAP
    //| while (low < high) {
    while (low <= high) {
        // END GAP
        int middle = low + (high - low) / 2;
        if (sorted[middle] == wanted) {
            return middle;
        }
        if (sorted[middle] < wanted) {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    return -1;
}

int main(void) {
    int houses[HOUSES] = {2, 5, 9, 14, 17, 20};
    int wanted = 0;
    if (scanf("%d", &wanted) != 1) {
        return 0;
    }
    printf("%d\n", find(houses, HOUSES, wanted));
    return 0;
}

// INPUT
// 9
// OUTPUT
// 2
// INPUT
// 20
// OUTPUT
// 5
// INPUT
// 5
// OUTPUT
// 1
// INPUT
// 2
// OUTPUT
// 0
// INPUT
// 21
// OUTPUT
// -1
// INPUT
// 1
// OUTPUT
// -1
// WHY
// `low` and `high` are both still candidates. When they are equal, one box is
// left, and it has not been looked at. The range is empty only once `low` has
// passed `high`.

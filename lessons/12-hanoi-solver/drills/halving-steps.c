// format: 1
// kind: predict
// step: 9
// title: Which boxes are looked at?
//
// Keep a note of `low` and `high` for each call. What does this print?

#include <stdio.h>

int find(const int sorted[], int low, int high, int wanted) {
    if (low > high) {
        return -1;
    }
    int middle = low + (high - low) / 2;
    printf("look at %d\n", sorted[middle]);
    if (sorted[middle] == wanted) {
        return middle;
    }
    if (sorted[middle] < wanted) {
        return find(sorted, middle + 1, high, wanted);
    }
    return find(sorted, low, middle - 1, wanted);
}

int main(void) {
    int buses[8] = {3, 8, 14, 21, 30, 42, 55, 70};
    printf("result %d\n", find(buses, 0, 7, 25));
    return 0;
}

// OUTPUT
// look at 21
// look at 42
// look at 30
// result -1
// WHY
// The middle of indexes 0 to 7 is 3, since the division rounds down. The search
// then narrows to 4 to 7, to 4 alone, and to nothing. Three looks have proved
// that 25 is in none of the eight boxes.

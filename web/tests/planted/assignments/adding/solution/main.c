// PLANTED_SECRET
#include <stdio.h>

#include "total.h"

int main(void) {
    int first = 0;
    int second = 0;
    if (scanf("%d %d", &first, &second) == 2) {
        print_total(first + second);
    }
    return 0;
}

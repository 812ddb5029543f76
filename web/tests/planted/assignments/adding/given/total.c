#include "total.h"

#include <stdio.h>

void print_total(int total) {
    printf("total %d\n", total);
}

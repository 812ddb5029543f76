#include <limits.h>

#include "harness.h"
#include "proof.h"

Test(leak, no_block_is_lost) {
    use_a_block();
    expect_int("allocations", allocations_so_far(), 1);
}

Test(memory_error, the_array_is_read_within_its_bounds) {
    const int values[] = {3, 5};
    expect_int("last_of", last_of(values, 2), 5);
}

Test(undefined_behavior, the_sum_does_not_overflow) {
    expect_int("average", average(INT_MAX, INT_MAX), INT_MAX);
}

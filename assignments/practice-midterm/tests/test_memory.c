// What no line of input can bring about: a malloc that fails.
#include <stdlib.h>

#include "harness.h"
#include "midterm.h"

Test(free, with_no_memory_it_returns_null_and_stores_0) {
    const struct span booked[] = {{60, 120}, {300, 360}};
    for (int nth = 1;; nth++) {
        size_t found = 1;
        trying("request %d for memory is refused", nth);
        refuse_allocation(nth);
        struct span *spans = free_spans(booked, 2, &found);
        const bool was_refused = allocation_was_refused();
        refuse_allocation(0);
        if (!was_refused) {
            free(spans);
            return;
        }
        // Correct code may get by without the request, as when shrinking.
        expect_size("*found", found, spans == NULL ? 0 : 3);
        free(spans);
    }
}

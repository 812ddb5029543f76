#include "shortage.h"

#include "guard/calls.h"
#include "guard/streams.h"

void refuse_allocation(int nth) {
    calls_refuse_allocation(nth);
}

bool allocation_was_refused(void) {
    return calls_allocation_was_refused();
}

int allocations_so_far(void) {
    return calls_allocation_count();
}

void shrink_disk(size_t size) {
    streams_shrink_disk(size);
}

void restore_disk(void) {
    streams_restore_disk();
}

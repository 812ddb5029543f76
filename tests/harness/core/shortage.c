#include "shortage.h"

#include "system.h"

void refuse_allocation(int nth) {
    system_refuse_allocation(nth);
}

bool allocation_was_refused(void) {
    return system_allocation_was_refused();
}

int allocations_so_far(void) {
    return system_allocation_count();
}

void shrink_call_stack(size_t size) {
    system_shrink_stack(size);
}

void shrink_disk(size_t size) {
    system_shrink_disk(size);
}

void restore_disk(void) {
    system_restore_disk();
}

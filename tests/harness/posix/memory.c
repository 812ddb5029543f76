// The heap and the stack, as the sanitizers and the guard see them.
#include <stdlib.h>
#include <sys/resource.h>

#include "guard/calls.h"
#include "guard/heap.h"
#include "guard/sanitizers.h"
#include "system.h"

void *system_keep(size_t size) {
    heap_pause();
    void *memory = calloc(size, 1);
    heap_resume();
    return memory;
}

bool system_block_size(const void *block, size_t *size) {
    if (!__sanitizer_get_ownership(block)) {
        return false;
    }
    *size = __sanitizer_get_allocated_size(block);
    return true;
}

void system_refuse_allocation(int nth) {
    calls_refuse_allocation(nth);
}

bool system_allocation_was_refused(void) {
    return calls_allocation_was_refused();
}

int system_allocation_count(void) {
    return calls_allocation_count();
}

void system_shrink_stack(size_t size) {
    setrlimit(RLIMIT_STACK, &(struct rlimit){size, size});
}

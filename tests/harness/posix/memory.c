// The heap and the stack, as the sanitizers and the guard see them.
#include <stdlib.h>
#include <sys/resource.h>

#include "guard/calls.h"
#include "guard/fences.h"
#include "guard/heap.h"
#include "guard/sanitizers.h"
#include "system.h"

enum {
    MARGIN_BYTES = 512
};

void *system_keep(size_t size) {
    heap_pause();
    void *memory = calloc(size, 1);
    heap_resume();
    return memory;
}

void *system_keep_fenced(size_t size) {
    char *memory = system_keep(MARGIN_BYTES + size + MARGIN_BYTES);
    if (memory == NULL) {
        return NULL;
    }
    fence_raise(memory, MARGIN_BYTES);
    fence_raise(memory + MARGIN_BYTES + size, MARGIN_BYTES);
    return memory + MARGIN_BYTES;
}

void system_check_kept_blocks(void) {
    calls_check_files_closed(); // an open file is a block too, and has a better message
    heap_check_kept_blocks();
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

#include "blocks.h"

#include "system.h"

__attribute__((weak)) const bool kept_blocks_are_leaks = false;

void *fenced_memory(size_t size) {
    void *memory = system_keep_fenced(size);
    system_require(memory != NULL, "allocate memory");
    return memory;
}

bool heap_block_is_live(const void *block) {
    size_t size = 0;
    return system_block_size(block, &size);
}

size_t heap_block_size(const void *block) {
    size_t size = 0;
    return system_block_size(block, &size) ? size : 0;
}

#include "blocks.h"

#include "system.h"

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

#include "blocks.h"

#include "system.h"

bool heap_block_is_live(const void *block) {
    size_t size = 0;
    return system_block_size(block, &size);
}

size_t heap_block_size(const void *block) {
    size_t size = 0;
    return system_block_size(block, &size) ? size : 0;
}

// Blocks are cut from the C library's own allocator. The linker sends that
// library's calls of malloc here too, so any block can be given to free.
#include "common/heap.h"

#include <errno.h>
#include <string.h>

#include "common/steps.h"
#include "common/stop.h"
#include "common/watch.h"

void *__real_malloc(size_t size);
void __real_free(void *bytes);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *bytes, size_t size);
void __wrap_free(void *bytes);

enum {
    // A step far outside a block is caught only if no other block lies there.
    WIDE_MARGIN = 512,
    NARROW_MARGIN = 16, // once there are many blocks, for a small one
    MANY_BLOCKS = 10000,
    BLOCK_OVERHEAD = 96, // as the guard counts it on Linux
    STEPS_A_BLOCK = 20,
    // Freed memory is not used again until this much more has been freed.
    QUARANTINE_BYTES = 16 * MEGABYTE,
    SEAL = 0x5EA1B10C,
};

static struct block in_use = {.next = &in_use, .previous = &in_use};
static struct block freed = {.next = &freed, .previous = &freed};
static size_t bytes_in_use;
static size_t bytes_freed;

static void join(struct block *ring, struct block *block) {
    block->next = ring;
    block->previous = ring->previous;
    ring->previous->next = block;
    ring->previous = block;
}

static void leave_ring(const struct block *block) {
    block->previous->next = block->next;
    block->next->previous = block->previous;
}

static long limit_mb(void) {
    static long limit;
    limit = limit != 0 ? limit : system_setting(ENV_MEMORY_MB);
    return limit;
}

static _Noreturn void stop_at_limit(void) {
    system_stop((struct finding){.kind = FINDING_MEMORY_LIMIT, .limit = limit_mb()});
}

static struct block *make_block(size_t size, size_t alignment) {
    static size_t blocks_made;
    const size_t margin =
        blocks_made++ < MANY_BLOCKS || size > WIDE_MARGIN ? WIDE_MARGIN : NARROW_MARGIN;
    const size_t before = margin + sizeof(struct block);
    char *room = size > INT32_MAX ? NULL : __real_malloc(before + alignment + size + margin);
    if (room == NULL) {
        return NULL;
    }
    const size_t past = (uintptr_t)(room + before) % alignment;
    struct block *block =
        (struct block *)(void *)(room + margin + (past == 0 ? 0 : alignment - past));
    *block = (struct block){.room = room,
                            .size = size,
                            .margin = margin,
                            .allocated_at = system_place,
                            .is_kept = true,
                            .seal = (uintptr_t)block ^ SEAL};
    join(&in_use, block);
    return block;
}

static void count_block(struct block *block) {
    block->is_kept = false;
    bytes_in_use += block->size + BLOCK_OVERHEAD;
    if (bytes_in_use / MEGABYTE >= (size_t)limit_mb()) {
        stop_at_limit();
    }
}

void *heap_allocate(size_t size, size_t alignment) {
    steps_take(STEPS_A_BLOCK);
    if (size / MEGABYTE >= (size_t)limit_mb()) {
        system_stop((struct finding){.kind = FINDING_HUGE_ALLOCATION});
    }
    struct block *block = make_block(size, alignment);
    if (block == NULL) {
        stop_at_limit();
    }
    count_block(block);
    watch_allocated(block, false);
    return block_bytes(block);
}

void *heap_keep(size_t size) {
    struct block *block = make_block(size, alignof(max_align_t));
    if (block == NULL) {
        errno = ENOMEM;
        return NULL;
    }
    watch_allocated(block, true);
    return memset(block_bytes(block), 0, size);
}

void heap_adopt(void *bytes) {
    struct block *block = heap_block_at(bytes);
    if (block != NULL && block->is_kept) {
        count_block(block);
    }
}

struct block *heap_block_at(const void *bytes) {
    const uintptr_t address = (uintptr_t)bytes - sizeof(struct block);
    const uintptr_t end = __builtin_wasm_memory_size(0) * PAGE_BYTES;
    if (address < (uintptr_t)&__heap_base || address > end - sizeof(struct block) ||
        address % alignof(struct block) != 0) {
        return NULL;
    }
    struct block *block = (struct block *)address; // NOLINT(performance-no-int-to-ptr)
    return block->seal == (address ^ SEAL) ? block : NULL;
}

static uintptr_t distance(const struct block *block, uintptr_t address) {
    const uintptr_t start = (uintptr_t)block_bytes(block);
    if (address < start) {
        return start - address;
    }
    return address - start < block->size ? 0 : address - start - block->size;
}

const struct block *heap_block_near(uintptr_t address) {
    const struct block *const rings[] = {&in_use, &freed};
    const struct block *nearest = NULL;
    for (size_t i = 0; i < sizeof rings / sizeof rings[0]; i++) {
        for (const struct block *block = rings[i]->next; block != rings[i]; block = block->next) {
            if (nearest == NULL || distance(block, address) < distance(nearest, address)) {
                nearest = block;
            }
        }
    }
    return nearest;
}

struct block *heap_ring(void) {
    return &in_use;
}

static struct place place_of(const struct place *place) {
    return place == NULL ? (struct place){0} : *place;
}

struct finding heap_finding(enum finding_kind kind, const struct block *block) {
    return block == NULL ? (struct finding){.kind = kind}
                         : (struct finding){.kind = kind,
                                            .size = block->size,
                                            .allocated = place_of(block->allocated_at),
                                            .freed = place_of(block->freed_at)};
}

static struct block *block_to_free(const void *bytes) {
    struct block *block = heap_block_at(bytes);
    if (block == NULL) {
        const struct block *near = heap_block_near((uintptr_t)bytes);
        const bool is_inside = near != NULL && distance(near, (uintptr_t)bytes) == 0;
        system_stop(heap_finding(FINDING_BAD_FREE, is_inside ? near : NULL));
    }
    if (block->is_freed) {
        system_stop(heap_finding(FINDING_DOUBLE_FREE, block));
    }
    return block;
}

void heap_free(void *bytes) {
    if (bytes == NULL) {
        return;
    }
    struct block *block = block_to_free(bytes);
    bytes_in_use -= block->is_kept ? 0 : block->size + BLOCK_OVERHEAD;
    bytes_freed += block->size + BLOCK_OVERHEAD;
    block->is_freed = true;
    block->freed_at = system_place;
    leave_ring(block);
    join(&freed, block);
    watch_freed(block);
    while (bytes_freed > QUARANTINE_BYTES && freed.next != block) {
        struct block *oldest = freed.next;
        bytes_freed -= oldest->size + BLOCK_OVERHEAD;
        leave_ring(oldest);
        oldest->seal = 0;
        __real_free(oldest->room);
    }
}

// The block always moves, so that a pointer to the old one is always caught.
void *heap_resize(void *bytes, size_t size) {
    if (bytes == NULL) {
        return heap_allocate(size, alignof(max_align_t));
    }
    const struct block *old = block_to_free(bytes);
    void *moved = NULL;
    if (size > 0) {
        moved = old->is_kept ? heap_keep(size) : heap_allocate(size, alignof(max_align_t));
        if (moved == NULL) {
            return NULL;
        }
        const size_t shared = size < old->size ? size : old->size;
        watch_copy(moved, bytes, shared);
        memcpy(moved, bytes, shared);
    }
    heap_free(bytes);
    return moved;
}

void *__wrap_malloc(size_t size) {
    return heap_keep(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return heap_keep(saturated_product(count, size));
}

void *__wrap_realloc(void *bytes, size_t size) {
    return bytes == NULL ? heap_keep(size) : heap_resize(bytes, size);
}

void __wrap_free(void *bytes) {
    heap_free(bytes);
}

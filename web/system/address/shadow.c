// The checks that the compiler puts before each load and store, and those of watch.h.
#include "address/shadow.h"

#include <string.h>

#include "common/steps.h"
#include "common/stop.h"
#include "common/watch.h"

enum {
    ZERO_PAGE_END = 4096,
    BYTES_A_STEP = 16,
    // As on Linux, a fresh block is filled, so that code which counts on zeros fails.
    FILLING = 0xBE,
    MOST_FILLED = MEGABYTE,
};

const int WATCH_STEPS_A_SECOND = 150 * 1000 * 1000;

// Memory has no pages that cannot be written. The linker puts constants first,
// and then the system's variables, of which this one is as good as the first.
__attribute__((used)) static char end_of_constants = 1;

static uintptr_t memory_end(void) {
    return __builtin_wasm_memory_size(0) * PAGE_BYTES;
}

static uintptr_t rounded_up(uintptr_t address) {
    return (address + GRANULE - 1) / GRANULE * GRANULE;
}

void shadow_allow(uintptr_t start, size_t size) {
    memset(shadow_of(start), 0, size / GRANULE);
    if (size % GRANULE != 0) {
        *shadow_of(start + size) = size % GRANULE;
    }
}

void shadow_forbid(uintptr_t start, uintptr_t end, enum mark mark) {
    memset(shadow_of(rounded_up(start)), (int)mark, (end - rounded_up(start)) / GRANULE);
}

bool shadow_forbids(uintptr_t address) {
    const int8_t allowed = (int8_t)*shadow_of(address);
    return allowed != 0 && (int8_t)(address % GRANULE) >= allowed;
}

static bool is_constant(uintptr_t address) {
    return address >= (uintptr_t)&__global_base && address < (uintptr_t)&end_of_constants;
}

static struct finding beside_block(uintptr_t address, enum finding_kind kind) {
    const struct block *block = heap_block_near(address);
    if (block != NULL && block->is_fenced) {
        return (struct finding){.kind = FINDING_OUTSIDE_OBJECT};
    }
    struct finding finding = heap_finding(kind, block);
    if (block != NULL && kind == FINDING_OUTSIDE_BLOCK) {
        finding.side = address < (uintptr_t)block_bytes(block) ? SIDE_BEFORE : SIDE_AFTER;
    }
    return finding;
}

static struct finding what_is_at(uintptr_t address) {
    if (address < SHADOW_END || address >= memory_end() || !shadow_forbids(address)) {
        return (struct finding){.kind = address < ZERO_PAGE_END ? FINDING_NULL_ADDRESS
                                                                : FINDING_WILD_ADDRESS};
    }
    const uint8_t *shadow = shadow_of(address);
    struct finding finding = {.kind = FINDING_OUTSIDE_LOCAL};
    switch (*shadow < GRANULE ? shadow[1] : shadow[0]) {
    case MARK_BETWEEN_BLOCKS:
        return beside_block(address, FINDING_OUTSIDE_BLOCK);
    case MARK_FREED:
        return beside_block(address, FINDING_USE_AFTER_FREE);
    case MARK_RETURNED:
        return (struct finding){.kind = FINDING_USE_AFTER_RETURN};
    case MARK_OUT_OF_SCOPE:
        return (struct finding){.kind = FINDING_USE_AFTER_SCOPE};
    case MARK_AFTER_GLOBAL:
        return (struct finding){
            .kind = FINDING_OUTSIDE_GLOBAL, .name = global_before(address), .side = SIDE_AFTER};
    case MARK_BEFORE_ARRAY:
    case MARK_AFTER_ARRAY:
        return finding;
    default:
        finding.name = local_near(address, &finding.side);
        return finding;
    }
}

static _Noreturn void stop_at(uintptr_t address, enum access access) {
    struct finding finding = what_is_at(address);
    finding.access = access;
    system_stop(finding);
}

__attribute__((noinline)) static void check_bytes(uintptr_t start, size_t size,
                                                  enum access access) {
    if (start < SHADOW_END || (access == ACCESS_WRITING && is_constant(start))) {
        stop_at(start, access);
    }
    const uintptr_t end = memory_end();
    for (uintptr_t address = start; address - start < size;) {
        if (address >= end || shadow_forbids(address)) {
            stop_at(address, access);
        }
        address += *shadow_of(address) == 0 ? GRANULE - address % GRANULE : 1;
    }
}

// Most are of a few bytes, all within one granule. Any past the end of memory trap.
static inline void check_small(uintptr_t start, size_t size, enum access access) {
    steps_take(1);
    if (start < SHADOW_END || *shadow_of(start) != 0 || start % GRANULE + size > GRANULE ||
        (access == ACCESS_WRITING && is_constant(start))) {
        check_bytes(start, size, access);
    }
}

static void check_range(const void *start, size_t size, enum access access) {
    if (start == NULL) {
        system_stop((struct finding){.kind = FINDING_NULL_POINTER});
    }
    if (size > INT32_MAX) {
        system_stop((struct finding){.kind = FINDING_NEGATIVE_SIZE});
    }
    steps_take(1 + size / BYTES_A_STEP);
    if (size > 0) {
        check_bytes((uintptr_t)start, size, access);
    }
}

#define CHECKS_OF_SIZE(size)                                                                       \
    void __asan_load##size(uintptr_t address) {                                                    \
        check_small(address, size, ACCESS_READING);                                                \
    }                                                                                              \
    void __asan_store##size(uintptr_t address) {                                                   \
        check_small(address, size, ACCESS_WRITING);                                                \
    }

CHECKS_OF_SIZE(1)
CHECKS_OF_SIZE(2)
CHECKS_OF_SIZE(4)
CHECKS_OF_SIZE(8)
CHECKS_OF_SIZE(16)

void __asan_loadN(uintptr_t address, size_t size) {
    check_small(address, size, ACCESS_READING);
}

void __asan_storeN(uintptr_t address, size_t size) {
    check_small(address, size, ACCESS_WRITING);
}

void watch_read(const void *start, size_t size) {
    check_range(start, size, ACCESS_READING);
}

void watch_look(const void *start, size_t size) {
    check_range(start, size, ACCESS_READING);
}

void watch_write(void *start, size_t size) {
    check_range(start, size, ACCESS_WRITING);
}

void watch_copy(void *to, const void *from, size_t size) {
    watch_read(from, size);
    watch_write(to, size);
}

void watch_argument(size_t index, size_t size) {
    (void)index;
    (void)size;
}

void watch_call_back(void) {
}

void watch_allocated(struct block *block, bool is_set) {
    // All of the heap is forbidden, as it grows, until it is given out.
    static uintptr_t known_end;
    known_end = known_end != 0 ? known_end : (uintptr_t)&__heap_base;
    shadow_forbid(known_end, memory_end(), MARK_BETWEEN_BLOCKS);
    known_end = memory_end();

    const uintptr_t start = (uintptr_t)block_bytes(block);
    shadow_forbid((uintptr_t)block->room, start, MARK_BETWEEN_BLOCKS);
    shadow_allow(start, block->size);
    shadow_forbid(start + block->size, start + block->size + block->margin, MARK_BETWEEN_BLOCKS);
    if (!is_set) {
        memset(block_bytes(block), FILLING, block->size < MOST_FILLED ? block->size : MOST_FILLED);
    }
}

void watch_freed(struct block *block) {
    const uintptr_t start = (uintptr_t)block_bytes(block);
    shadow_forbid(start, rounded_up(start + block->size), MARK_FREED);
}

// Finds leaks as LeakSanitizer does. Any word that holds an address within a
// block is taken for a pointer, and a block that none leads to is lost.
#include <stdlib.h>

#include "address/shadow.h"
#include "common/heap.h"
#include "common/steps.h"
#include "common/stop.h"
#include "common/watch.h"

void *__real_malloc(size_t size);

struct search {
    struct block **blocks; // the program's, by address
    size_t count;
    struct block **waiting; // reached, and not yet looked through
    size_t waiting_count;
};

static int by_address(const void *first, const void *second) {
    const struct block *const *one = first;
    const struct block *const *other = second;
    return (*one > *other) - (*one < *other);
}

static int against_block(const void *word, const void *entry) {
    const char *address = *(const char *const *)word;
    const struct block *block = *(const struct block *const *)entry;
    if (address < block_bytes(block)) {
        return -1;
    }
    return address != block_bytes(block) && address >= block_bytes(block) + block->size;
}

static void look_through(struct search *search, const void *start, size_t size) {
    const char *const *words = start;
    for (size_t i = 0; i < size / sizeof *words; i++) {
        if (words[i] < &__heap_base || shadow_forbids((uintptr_t)&words[i])) {
            continue;
        }
        struct block **found = bsearch(&words[i], search->blocks, search->count,
                                       sizeof(struct block *), against_block);
        if (found != NULL && !(*found)->is_reached) {
            (*found)->is_reached = true;
            search->waiting[search->waiting_count++] = *found;
        }
    }
}

static void look_through_roots(struct search *search, bool in_a_call) {
    look_through(search, &__global_base, (size_t)(&__heap_base - &__global_base));
    for (struct block *block = heap_ring()->next; block != heap_ring(); block = block->next) {
        if (block->is_kept) {
            look_through(search, block_bytes(block), block->size);
        }
    }
    if (in_a_call) {
        const char *stack = __builtin_frame_address(0);
        look_through(search, stack, (size_t)(&__stack_high - stack));
        size_t size = 0;
        const void *spare = spare_stack(&size);
        look_through(search, spare, size);
    }
}

// Counts the program's blocks, and lists them if there is somewhere to.
static size_t list_blocks(struct block *list[]) {
    size_t count = 0;
    for (struct block *block = heap_ring()->next; block != heap_ring(); block = block->next) {
        if (!block->is_kept && list != NULL) {
            list[count] = block;
            block->is_reached = false;
        }
        count += !block->is_kept;
    }
    return count;
}

// All that was lost from the same line is told as one.
static _Noreturn void stop_for(enum finding_kind kind, const struct block *lost,
                               const struct search *search) {
    struct finding finding = heap_finding(kind, lost);
    finding.size = 0;
    for (size_t i = 0; i < search->count; i++) {
        const struct block *block = search->blocks[i];
        if (!block->is_reached && block->allocated_at == lost->allocated_at) {
            finding.size += block->size;
        }
    }
    system_place = NULL;
    system_stop(finding);
}

static void seek_lost_blocks(enum finding_kind kind, bool in_a_call) {
    const size_t count = list_blocks(NULL);
    struct block **room = count == 0 ? NULL : __real_malloc(2 * count * sizeof(struct block *));
    if (room == NULL) {
        return;
    }
    struct search search = {.blocks = room, .count = list_blocks(room), .waiting = room + count};
    qsort(search.blocks, count, sizeof(struct block *), by_address);
    look_through_roots(&search, in_a_call);
    while (search.waiting_count > 0) {
        const struct block *block = search.waiting[--search.waiting_count];
        look_through(&search, block_bytes(block), block->size);
    }
    for (const struct block *block = heap_ring()->next; block != heap_ring(); block = block->next) {
        if (!block->is_kept && !block->is_reached) {
            stop_for(kind, block, &search);
        }
    }
}

void watch_leaks(bool in_a_call) {
    seek_lost_blocks(FINDING_LEAK, in_a_call);
}

void watch_kept_blocks(void) {
    watch_leaks(false);
    forbid_learners_globals();
    seek_lost_blocks(FINDING_KEPT_BLOCK, false);
}

// MemorySanitizer's runtime. Each bit of memory has a bit of shadow, set while it
// has no value, and each 4 bytes an origin. The compiled code passes both along
// by itself, and calls here to make a variable, and when it acts on such a bit.
#include <stdint.h>
#include <string.h>

#include "common/steps.h"
#include "common/stop.h"
#include "common/watch.h"

enum {
    // The program has the top third of memory; then come the shadow and the origins.
    THIRD = 128 * MEGABYTE,
    ORIGIN_BYTES = 4,
    ARGUMENT_BYTES = 8,
    MOST_ARGUMENTS = 100,
    MOST_PASSED_BACK = 4,
    LONGEST_LIST = 256, // of a call's variable arguments, in bytes
    BYTES_A_STEP = 16,
    UNSET = 0xFF,
};

// Where a value that was never set came from.
struct origin {
    const char *name; // a variable's; NULL for a block
    const struct place *place;
    const struct place *stored; // the learner's first line to copy the value, if any
    struct origin *next; // the same, but stored on another line
};

// It takes no step for a load or a store, so its steps are longer.
const int WATCH_STEPS_A_SECOND = 40 * 1000 * 1000;

// Arguments and results have their shadows and origins here.
uint8_t __msan_param_tls[MOST_ARGUMENTS][ARGUMENT_BYTES];
const struct origin *__msan_param_origin_tls[MOST_ARGUMENTS][ARGUMENT_BYTES / ORIGIN_BYTES];
uint8_t __msan_retval_tls[MOST_ARGUMENTS][ARGUMENT_BYTES];
const struct origin *__msan_retval_origin_tls;

static uint8_t *shadow_of(const void *address) {
    return (uint8_t *)((uintptr_t)address - THIRD); // NOLINT(performance-no-int-to-ptr)
}

static const struct origin **origin_of(const void *address) {
    const uintptr_t aligned = (uintptr_t)address / ORIGIN_BYTES * ORIGIN_BYTES;
    return (const struct origin **)(aligned - 2 * THIRD); // NOLINT(performance-no-int-to-ptr)
}

// Bad addresses are for the other sanitizer to tell of. This one just gives up.
static void require_memory(const void *start, size_t size) {
    if (size > 0 && ((uintptr_t)start < 2 * THIRD || size > THIRD)) {
        __builtin_trap();
    }
    steps_take(1 + size / BYTES_A_STEP);
}

static void make_unset(const char *start, size_t size, const struct origin *origin) {
    require_memory(start, size);
    memset(shadow_of(start), UNSET, size);
    for (const struct origin **each = origin_of(start);
         size > 0 && each <= origin_of(start + size - 1); each++) {
        *each = origin;
    }
}

// The judge finds the line at which the value was stored in `freed`.
_Noreturn void __msan_warning_with_origin_noreturn(const struct origin *origin) {
    struct finding finding = {.kind = FINDING_UNSET_VARIABLE};
    if (origin != NULL && origin->place != NULL) {
        finding.name = origin->name;
        finding.allocated = *origin->place;
        finding.freed = origin->stored == NULL ? finding.freed : *origin->stored;
        if (origin->name == NULL) {
            finding.kind = FINDING_UNSET_BLOCK;
        } else if (strcmp(origin->name, "retval") == 0) { // clang's name for a function's result
            finding.kind = FINDING_MISSING_RETURN;
        }
    }
    system_stop(finding);
}

struct origin *__msan_chain_origin(struct origin *origin) {
    if (origin == NULL || origin->stored != NULL || system_place == NULL) {
        return origin;
    }
    struct origin **link = &origin->next;
    while (*link != NULL && (*link)->stored != system_place) {
        link = &(*link)->next;
    }
    if (*link == NULL) {
        *link = heap_keep(sizeof **link);
        **link = (struct origin){origin->name, origin->place, system_place, NULL};
    }
    return *link;
}

// `origin` is a word that the compiler keeps for this variable.
void __msan_set_alloca_origin_with_descr(const char *start, size_t size, struct origin **origin,
                                         const char *name) {
    steps_check_stack(start, size);
    if (*origin == NULL) {
        *origin = heap_keep(sizeof **origin);
        **origin = (struct origin){.name = name, .place = system_place};
    }
    for (size_t i = 0; i < size; i += ORIGIN_BYTES) {
        *origin_of(start + i) = *origin;
    }
}

void __msan_check_mem_is_initialized(const void *start, size_t size) {
    watch_read(start, size);
}

void __msan_init(void) {
}

void watch_read(const void *start, size_t size) {
    require_memory(start, size);
    for (const char *byte = start; byte < (const char *)start + size; byte++) {
        if (*shadow_of(byte) != 0) {
            __msan_warning_with_origin_noreturn(*origin_of(byte));
        }
    }
}

void watch_look(const void *start, size_t size) {
    require_memory(start, size);
}

void watch_write(void *start, size_t size) {
    require_memory(start, size);
    if (size > 0) {
        memset(shadow_of(start), 0, size);
    }
}

void watch_copy(void *to, const void *from, size_t size) {
    require_memory(to, size);
    require_memory(from, size);
    // The two may overlap, so each origin is read before it can be written over.
    for (size_t done = 0; done < size; done++) {
        const size_t i = to < from ? done : size - 1 - done;
        if (shadow_of(from)[i] != 0) {
            *origin_of((char *)to + i) = *origin_of((const char *)from + i);
        }
        shadow_of(to)[i] = shadow_of(from)[i];
    }
}

void watch_argument(size_t index, size_t size) {
    for (size_t i = 0; index < MOST_ARGUMENTS && i < size; i++) {
        if (__msan_param_tls[index][i] != 0) {
            __msan_warning_with_origin_noreturn(__msan_param_origin_tls[index][0]);
        }
    }
}

void watch_call_back(void) {
    memset(__msan_param_tls, 0, MOST_PASSED_BACK * ARGUMENT_BYTES);
    memset(__msan_retval_tls, 0, ARGUMENT_BYTES);
}

void watch_allocated(struct block *block, bool is_set) {
    if (is_set) {
        memset(shadow_of(block_bytes(block)), 0, block->size);
    } else {
        // A loop that allocates shares one origin among its blocks.
        static struct origin *last;
        if (last == NULL || last->place != system_place) {
            last = heap_keep(sizeof *last);
            last->place = system_place;
        }
        make_unset(block_bytes(block), block->size, last);
    }
}

void watch_freed(struct block *block) {
    memset(shadow_of(block_bytes(block)), 0, block->size);
}

// Leaks are for the other sanitizer, which also keeps the heap from being spoilt.

void watch_leaks(bool in_a_call) {
    (void)in_a_call;
}

void watch_kept_blocks(void) {
}

// A function of the library that has no checked form may have set what it was
// pointed at. To be safe it is taken to have set all the rest of that object.
void system_assume_set(const char *start) {
    if ((uintptr_t)start < 2 * THIRD ||
        (uintptr_t)start >= __builtin_wasm_memory_size(0) * PAGE_BYTES) {
        return;
    }
    const struct origin *origin = *origin_of(start);
    for (; origin != NULL && *origin_of(start) == origin; start++) {
        *shadow_of(start) = 0;
    }
}

// The compiler passes no shadow with variable arguments on this machine.
void system_assume_list_set(char **list) {
    watch_write(list, sizeof *list);
    const size_t above = *list == NULL ? 0 : (size_t)(&__stack_high - *list);
    watch_write(*list, above < LONGEST_LIST ? above : LONGEST_LIST);
}

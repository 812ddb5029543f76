// Local and global variables. The compiler lays them out with gaps between, and
// calls these functions; their names and arguments are its own.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "address/shadow.h"
#include "common/steps.h"
#include "common/watch.h"

// Variables whose address is taken live on a spare stack, where a frame is not
// used again at once. That is what catches a pointer that outlives its function.
enum {
    SMALLEST_FRAME = 64, // each class has frames twice the size of the last
    FRAME_CLASSES = 11,
    BYTES_A_CLASS = 256 * 1024,
    FRAME_BEGINS = 0x41B58AB3,
    ARRAY_GAP = 32,
    MOST_FILES = 256,
};

struct frame {
    uintptr_t begins;
    // How many variables, and for each its offset, its size, and the length and
    // text of its name and line: "1 32 16 6 word:5".
    const char *layout;
};

struct global {
    uintptr_t start;
    size_t size;
    size_t size_with_gap;
    const char *name;
    const char *file;
    uintptr_t unused[3];
};

int __asan_option_detect_stack_use_after_return = 1;

static bool is_taken[FRAME_CLASSES][BYTES_A_CLASS / SMALLEST_FRAME];
static size_t next_frame[FRAME_CLASSES];

static struct {
    const struct global *globals;
    size_t count;
} files[MOST_FILES];
static size_t file_count;

// A frame's last word points at its flag, which the function clears as it returns.
static bool **flag_in(uintptr_t frame, size_t class) {
    const uintptr_t end = frame + ((size_t)SMALLEST_FRAME << class);
    return (bool **)end - 1; // NOLINT(performance-no-int-to-ptr)
}

// 0 sends the function to the ordinary stack.
static uintptr_t take_frame(size_t class) {
    const size_t size = (size_t)SMALLEST_FRAME << class;
    const size_t index = next_frame[class]++ % (BYTES_A_CLASS / size);
    if (is_taken[class][index]) {
        return 0;
    }
    const uintptr_t frame = SHADOW_END + class * BYTES_A_CLASS + index * size;
    is_taken[class][index] = true;
    *flag_in(frame, class) = &is_taken[class][index];
    shadow_allow(frame, size);
    return frame;
}

#define FRAMES_OF_CLASS(class)                                                                     \
    uintptr_t __asan_stack_malloc_##class(size_t size) {                                           \
        (void)size;                                                                                \
        return take_frame(class);                                                                  \
    }                                                                                              \
    void __asan_stack_free_##class(uintptr_t frame, size_t size) {                                 \
        shadow_forbid(frame, frame + size, MARK_RETURNED);                                         \
        **flag_in(frame, class) = false;                                                           \
    }

FRAMES_OF_CLASS(0)
FRAMES_OF_CLASS(1)
FRAMES_OF_CLASS(2)
FRAMES_OF_CLASS(3)
FRAMES_OF_CLASS(4)
FRAMES_OF_CLASS(5)
FRAMES_OF_CLASS(6)
FRAMES_OF_CLASS(7)
FRAMES_OF_CLASS(8)
FRAMES_OF_CLASS(9)
FRAMES_OF_CLASS(10)

const void *spare_stack(size_t *size) {
    *size = (size_t)FRAME_CLASSES * BYTES_A_CLASS;
    return (const void *)SHADOW_END; // NOLINT(performance-no-int-to-ptr)
}

#define SETS_SHADOW_TO(byte)                                                                       \
    void __asan_set_shadow_##byte(void *shadow, size_t size) {                                     \
        memset(shadow, 0x##byte, size);                                                            \
    }

SETS_SHADOW_TO(00)
SETS_SHADOW_TO(f1)
SETS_SHADOW_TO(f2)
SETS_SHADOW_TO(f3)
SETS_SHADOW_TO(f5)
SETS_SHADOW_TO(f8)

void __asan_alloca_poison(const char *array, size_t size) {
    steps_check_stack(array, size);
    const uintptr_t start = (uintptr_t)array;
    const uintptr_t end = start + (size + ARRAY_GAP - 1) / ARRAY_GAP * ARRAY_GAP + ARRAY_GAP;
    shadow_forbid(start - ARRAY_GAP, start, MARK_BEFORE_ARRAY);
    shadow_allow(start, size);
    shadow_forbid(start + size, end, MARK_AFTER_ARRAY);
}

void __asan_allocas_unpoison(uintptr_t start, uintptr_t end) {
    if (start != 0 && start < end) {
        shadow_allow(start, (end - start) / GRANULE * GRANULE);
    }
}

void __asan_poison_stack_memory(uintptr_t start, size_t size) {
    shadow_forbid(start, start + size + GRANULE - 1, MARK_OUT_OF_SCOPE);
}

void __asan_unpoison_stack_memory(uintptr_t start, size_t size) {
    shadow_allow(start, size);
}

// NULL if the address is in no frame.
static const struct frame *frame_around(uintptr_t address) {
    address -= address % GRANULE;
    while (address > SHADOW_END && *shadow_of(address) != MARK_START_OF_FRAME) {
        address -= GRANULE;
    }
    while (*shadow_of(address - GRANULE) == MARK_START_OF_FRAME) {
        address -= GRANULE;
    }
    const struct frame *frame = (const struct frame *)address; // NOLINT(performance-no-int-to-ptr)
    return frame->begins == FRAME_BEGINS ? frame : NULL;
}

const char *local_near(uintptr_t address, enum side *side) {
    const struct frame *frame = frame_around(address);
    if (frame == NULL) {
        return NULL;
    }
    const long offset = (long)(address - (uintptr_t)frame);
    const char *nearest = "";
    long least = LONG_MAX;
    char *rest = NULL;
    for (long count = strtol(frame->layout, &rest, 10); count > 0; count--) {
        const long start = strtol(rest, &rest, 10);
        const long end = start + strtol(rest, &rest, 10);
        const long length = strtol(rest, &rest, 10);
        const long distance = offset < start ? start - offset : offset - end;
        if (distance < least) {
            least = distance;
            nearest = rest + 1;
            *side = offset < start ? SIDE_BEFORE : SIDE_AFTER;
        }
        rest += 1 + length;
    }
    return strndup(nearest, strcspn(nearest, ": "));
}

void __asan_register_globals(const struct global globals[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uintptr_t start = globals[i].start;
        shadow_allow(start, globals[i].size);
        shadow_forbid(start + globals[i].size, start + globals[i].size_with_gap, MARK_AFTER_GLOBAL);
    }
    if (file_count < MOST_FILES) {
        files[file_count].globals = globals;
        files[file_count++].count = count;
    }
}

void forbid_learners_globals(void) {
    for (size_t i = 0; i < file_count; i++) {
        for (size_t j = 0; j < files[i].count; j++) {
            const struct global *global = &files[i].globals[j];
            if (strncmp(global->file, "starter/", strlen("starter/")) == 0) {
                shadow_forbid(global->start, global->start + global->size_with_gap,
                              MARK_AFTER_GLOBAL);
            }
        }
    }
}

const char *global_before(uintptr_t address) {
    for (size_t i = 0; i < file_count; i++) {
        for (const struct global *global = files[i].globals;
             global < files[i].globals + files[i].count; global++) {
            if (address - global->start < global->size_with_gap) {
                // A static variable is called function.name, and a string .str.1.
                const char *dot = strrchr(global->name, '.');
                return global->name[0] == '.' ? NULL : dot == NULL ? global->name : dot + 1;
            }
        }
    }
    return NULL;
}

// There is nothing to do for these.

void __asan_unregister_globals(const struct global globals[], size_t count) {
    (void)globals;
    (void)count;
}

void __asan_init(void) {
}

void __asan_handle_no_return(void) {
}

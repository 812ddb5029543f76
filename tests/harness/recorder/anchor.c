#include "recorder/anchor.h"

enum {
    FRAME_MARK = 0x41B58AB3,
    LARGEST_FRAME = 64 * 1024 * 1024,
};

#ifdef __clang__
static const bool REUSES_REGISTERS = false; // it sets its own aside for the whole call
#else
static const bool REUSES_REGISTERS = true;
#endif

// How the sanitizer's frame begins.
struct frame_header {
    uintptr_t mark;
    uintptr_t description;
    uintptr_t function;
};

static bool is_frame_of(uintptr_t address, uintptr_t function) {
    struct frame_header header = {0};
    if (address != 0 && memory_exists(address, sizeof header)) {
        memory_read(&header, address, sizeof header);
    }
    return header.mark == FRAME_MARK && header.function == function;
}

// 0 if no register leads to it.
static uintptr_t find_frame(const struct registers *registers, const uintptr_t offsets[],
                            uintptr_t function, const bool among[]) {
    for (int i = 0; i < REGISTER_COUNT; i++) {
        if ((among == NULL || among[i]) &&
            is_frame_of(registers->values[i] - offsets[i], function)) {
            return registers->values[i] - offsets[i];
        }
    }
    return 0;
}

struct anchor anchor_learn(const struct registers *registers, uintptr_t function) {
    struct anchor anchor = {.is_known = true};
    const uintptr_t start = find_frame(registers, anchor.offsets, function, NULL);
    for (int i = 0; i < REGISTER_COUNT && start != 0; i++) {
        anchor.offsets[i] = registers->values[i] - start;
        anchor.points_in[i] = !machine_marks_frame(i) && anchor.offsets[i] < LARGEST_FRAME;
    }
    return anchor;
}

void anchor_mend(const struct anchor *anchor, uintptr_t function, struct registers *registers) {
    const uintptr_t start = find_frame(registers, anchor->offsets, function, anchor->points_in);
    for (int i = 0; i < REGISTER_COUNT && REUSES_REGISTERS; i++) {
        if (!machine_marks_frame(i)) {
            registers->values[i] =
                start != 0 && anchor->points_in[i] ? start + anchor->offsets[i] : 0;
        }
    }
}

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

// 0 if none of the registers that once pointed into it still does.
static uintptr_t find_frame(const struct anchor *anchor, const struct registers *registers,
                            uintptr_t function) {
    for (int i = 0; i < REGISTER_COUNT; i++) {
        const uintptr_t start = registers->values[i] - anchor->offsets[i];
        if (anchor->points_in[i] && is_frame_of(start, function)) {
            return start;
        }
    }
    return 0;
}

struct anchor anchor_learn(const struct registers *registers, uintptr_t function) {
    struct anchor anchor = {.is_known = true};
    uintptr_t start = 0;
    for (int i = 0; i < REGISTER_COUNT; i++) {
        start = is_frame_of(registers->values[i], function) ? registers->values[i] : start;
    }
    for (int i = 0; i < REGISTER_COUNT && start != 0; i++) {
        anchor.offsets[i] = registers->values[i] - start;
        anchor.points_in[i] = !machine_marks_frame(i) && anchor.offsets[i] < LARGEST_FRAME;
    }
    return anchor;
}

void anchor_mend(const struct anchor *anchor, uintptr_t function, struct registers *registers) {
    if (!REUSES_REGISTERS) {
        return;
    }
    const uintptr_t start = find_frame(anchor, registers, function);
    for (int i = 0; i < REGISTER_COUNT; i++) {
        if (!machine_marks_frame(i)) {
            registers->values[i] =
                start != 0 && anchor->points_in[i] ? start + anchor->offsets[i] : 0;
        }
    }
}

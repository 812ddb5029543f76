#include "recorder/frames.h"

enum {
    MOST_FRAMES = 1 << 20 // more than fit on a stack; unused ones take no memory
};

static struct frame *frames;
static size_t count;
static int calls;

size_t frames_count(void) {
    return count;
}

struct frame *frames_at(size_t depth) {
    frames = frames == NULL ? memory_unseen(MOST_FRAMES * sizeof *frames) : frames;
    return &frames[depth];
}

struct frame *frames_innermost(void) {
    return count == 0 ? NULL : frames_at(count - 1);
}

static struct frame frame_of(const struct function *function) {
    return (struct frame){
        .function = function,
        .bearings = {.bias = function->bias, .frame_base = function->frame_base},
    };
}

void frames_push(const struct function *function, uintptr_t frame_address) {
    if (count < MOST_FRAMES) {
        struct frame *frame = frames_at(count++);
        *frame = frame_of(function);
        frame->id = ++calls;
        frame->bearings.frame_address = frame_address;
    }
}

void frames_pop(void) {
    count -= count > 0;
}

void frames_drop_below(uintptr_t stack_pointer) {
    while (count > 0 && frames_innermost()->bearings.frame_address < stack_pointer) {
        count--;
    }
}

// The unwinder goes outwards, so what it finds is put at the far end of the table.
struct search {
    size_t found;
    struct frame *unfinished; // its frame address comes with the next frame
};

// clang leaves code with no line among the body's.
static int line_near(const struct function *function, uintptr_t address) {
    size_t offset = address - function->start;
    while (offset > 0 && function->sites[offset].line == 0) {
        offset--;
    }
    return function->sites[offset].line;
}

static uintptr_t start_of_line(const struct function *function, uintptr_t address) {
    const int line = line_near(function, address);
    while (address > function->start && line_near(function, address - 1) == line) {
        address--;
    }
    return address;
}

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *argument) {
    struct search *search = argument;
    if (search->unfinished != NULL) {
        search->unfinished->bearings.frame_address = _Unwind_GetCFA(context);
        search->unfinished = NULL;
    }
    int is_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_interrupted);
    address -= !is_interrupted; // a return address may be in the next line
    const struct function *function = code_function_at(address);
    if (function != NULL && count + search->found < MOST_FRAMES) {
        struct frame *frame = search->unfinished = frames_at(MOST_FRAMES - ++search->found);
        *frame = frame_of(function);
        frame->furthest_line = frame->line = line_near(function, address);
        frame->bearings.address = address;
        frame->line_start = start_of_line(function, address);
        frame->bearings.registers = machine_unwound_registers(context);
        anchor_mend(&function->anchor, function->start, &frame->bearings.registers);
    }
    return _URC_NO_REASON;
}

void frames_rebuild(void) {
    struct search search = {0};
    _Unwind_Backtrace(note_frame, &search);
    for (size_t depth = 0; depth < search.found; depth++) {
        struct frame found = *frames_at(MOST_FRAMES - search.found + depth);
        const struct frame *old = frames_at(depth);
        const bool is_same = depth < count && old->function == found.function &&
                             old->bearings.frame_address == found.bearings.frame_address;
        found.id = is_same ? old->id : ++calls;
        *frames_at(depth) = found;
    }
    count = search.found;
}

// Whether some of the line's code comes before this address, as the start of a
// `for` comes before its step.
static bool has_been_on_line(const struct frame *frame, const struct variable *variable) {
    const struct function *function = frame->function;
    for (uintptr_t address = variable->start; address < frame->line_start; address++) {
        if (function->sites[address - function->start].line == frame->line) {
            return true;
        }
    }
    return false;
}

bool frame_shows(const struct frame *frame, const struct variable *variable) {
    const uintptr_t address = frame->bearings.address;
    if (variable->is_parameter) {
        return true;
    }
    if (address < variable->start || address >= variable->end || address <= variable->stored) {
        return false;
    }
    if (variable->line == frame->line) {
        return variable->stored != 0 || has_been_on_line(frame, variable);
    }
    // An early `return` jumps to the closing brace, over any declarations between.
    return variable->line < frame->line &&
           (variable->line <= frame->furthest_line || !variable->has_code);
}

// The calls of the learner's functions that are under way.
#ifndef RECORDER_FRAMES_H
#define RECORDER_FRAMES_H

#include "recorder/code.h"

struct frame {
    const struct function *function;
    int id; // no other call has it
    int line; // 0 until its body has begun
    int furthest_line; // of those before it
    bool came_from_below; // as to the step of a `for`, and has not jumped since
    uintptr_t line_start; // the address at which it came to that line
    struct bearings bearings;
};

size_t frames_count(void);

// 0 is the outermost.
struct frame *frames_at(size_t depth);

// NULL if there is none.
struct frame *frames_innermost(void);

void frames_push(const struct function *function, uintptr_t frame_address);
void frames_pop(void);

// Forgets the calls that a longjmp has left.
void frames_drop_below(uintptr_t stack_pointer);

// Finds the calls afresh, after the code has run unwatched.
void frames_rebuild(void);

// Whether the call has reached the variable's declaration, and not left its block.
bool frame_shows(const struct frame *frame, const struct variable *variable);

#endif

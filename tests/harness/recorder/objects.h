// Everything in memory that a step shows: the variables, and whatever their
// pointers lead to. AddressSanitizer knows where each block begins and ends.
#ifndef RECORDER_OBJECTS_H
#define RECORDER_OBJECTS_H

#include "recorder/frames.h"

enum {
    OUTER_FRAMES_SHOWN = 4, // of a deeper stack, the calls between are left out
    INNER_FRAMES_SHOWN = 12,
    MOST_CELLS = 128, // of one array, in each dimension
    OBJECT_NAME_SIZE = 64,
};

enum object_kind {
    OBJECT_LOCAL,
    OBJECT_GLOBAL,
    OBJECT_RESULT, // what a function is returning
    OBJECT_HEAP,
    OBJECT_LITERAL,
    OBJECT_OUTSIDE, // a variable of code that is not shown, such as a test
};

enum object_state {
    STATE_LIVE,
    STATE_FREED,
    STATE_GONE, // a variable whose call or block has ended
    STATE_LOST, // a heap block that nothing points to
};

struct object {
    enum object_kind kind;
    enum object_state state;
    int frame; // the id of its call, or 0
    int number; // with `frame`, the same at every step
    char name[OBJECT_NAME_SIZE];
    bool is_parameter;
    uintptr_t address;
    size_t size;
    const struct type *type;
    const struct type *element; // of a block: what its pointers point to
    bool is_given; // by the code that called the learner's
    bool is_reached;
};

struct objects {
    struct object *items;
    size_t count;
};

bool frame_is_shown(size_t depth);

// `result` is where the innermost call's result is, or 0. The list lasts until the next call.
struct objects objects_gather(uintptr_t result);

// The object that holds an address, or that ends just before it. NULL if none.
const struct object *objects_find(uintptr_t address);

// For when the learner's code is called anew: the blocks it then sees are given to it.
void objects_forget(void);

#endif

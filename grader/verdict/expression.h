// Looks up what a line of code names, such as `game->towers[from].height`, in a
// step of a trace. It calculates nothing, and stops where a sum or a call begins.
#ifndef VERDICT_EXPRESSION_H
#define VERDICT_EXPRESSION_H

#include "verdict/trace.h"

struct named_value {
    const char *expression;
    const struct value *value;
    const struct object *object; // if the value is the whole of one; else NULL
    bool is_assigned; // it stands before an = or after an &, so need not have been set
};

struct named_values {
    LIST(struct named_value);
};

// For each variable in the code, in the call with the id `frame`, the longest
// expression that starts with it and has a value.
struct named_values values_named_in(struct scene scene, int frame, const char *code);

#endif

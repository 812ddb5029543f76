// Values and places of a trace, written on one line much as C writes them.
#ifndef VERDICT_NOTATION_H
#define VERDICT_NOTATION_H

#include "verdict/trace.h"

// 7, 'a', {1, 2, ?}, "text", {.x = 1, .y = 2}, &marks[2].
const char *value_notation(struct scene scene, const struct value *value);

// marks[2], board->square[1][3], block2.next.
const char *place_notation(struct scene scene, const struct object *object, struct indexes path);

#endif

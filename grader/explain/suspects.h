// Slips that compile: code that is legal, and almost never what was meant.
// Each is found in the tokens alone, and named after its card in cards/suspects/.
#ifndef EXPLAIN_SUSPECTS_H
#define EXPLAIN_SUSPECTS_H

#include "base/cards.h"
#include "verdict/shape.h"

// The functions that a call of `name` may run; all, if the file has no such function.
struct strings functions_reached(const struct syntax *syntax, const char *name);

// The first place in those functions that has the card's slip. Its kind is NULL if none has.
struct slip suspect_find(const struct syntax *syntax, const struct card *card,
                         struct strings functions);

// A card's shapes find the places. Its test, if it has one, takes a closer look at each.
typedef bool suspect_test(const struct syntax *syntax, struct stretch part, struct slip *slip);

suspect_test is_function_inside_another, is_plain_inline, is_return_above_more,
    is_loop_that_never_repeats, is_semicolon_after_loop; // suspect_flow.c
suspect_test is_hidden_variable, is_size_of_pointer, is_unterminated, is_whole_division,
    are_arrays_compared; // suspect_values.c

#endif

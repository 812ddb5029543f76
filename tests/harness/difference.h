// Compares a learner's output with the right one. Spaces at the end of a
// line never count; everything else does, the last newline included.
#ifndef HARNESS_DIFFERENCE_H
#define HARNESS_DIFFERENCE_H

// A copy with no spaces or tabs at the ends of its lines.
const char *without_trailing_spaces(const char *output);

// NULL if the two agree. Otherwise both, side by side where they fit, with
// the first difference marked and put into words.
const char *text_difference(const char *got, const char *expected);

// The same, but every byte counts.
const char *exact_difference(const char *got, const char *expected);

#endif

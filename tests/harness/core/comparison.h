// How closely a program's output must match a case's.
#ifndef CORE_COMPARISON_H
#define CORE_COMPARISON_H

enum strictness {
    COMPARE_LINES, // spaces at the ends of lines, and empty last lines, do not matter
    COMPARE_EXACT,
    COMPARE_WORDS, // any white space is as good as any other
};

struct comparison {
    enum strictness strictness;
    double tolerance; // numbers may differ by this much
};

// NULL if the two agree. Otherwise both, with the first difference that matters marked.
const char *output_difference(const char *got, const char *expected, struct comparison comparison);

#endif

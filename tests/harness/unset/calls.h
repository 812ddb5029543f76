// MemorySanitizer cannot see into the C library. In the pass for unset values
// the linker sends the learner's calls of these functions through the wrappers
// in this folder. The grader reads the lists too, for the linker's options.
#ifndef HARNESS_UNSET_CALLS_H
#define HARNESS_UNSET_CALLS_H

// Each has a wrapper of its own.
#define UNSET_WRAPPED_CALLS                                                                        \
    "printf fprintf sprintf snprintf putchar putc fputc fwrite write free srand "                  \
    "__isoc99_scanf __isoc99_fscanf __isoc99_sscanf timespec_get fgetpos fgetws"

// Functions whose result is unset if an argument is: X(type, name).
// clang-format off
#define UNSET_FUNCTIONS_OF_ONE(X) \
    X(int, abs) X(long, labs) X(long long, llabs) X(int, tolower) X(int, toupper) \
    X(double, sqrt) X(double, cbrt) X(double, exp) X(double, log) X(double, log2) \
    X(double, log10) X(double, sin) X(double, cos) X(double, tan) X(double, atan) \
    X(double, floor) X(double, ceil) X(double, round) X(double, trunc) X(float, sqrtf)
// clang-format on
#define UNSET_FUNCTIONS_OF_TWO(X)                                                                  \
    X(double, pow) X(double, fmod) X(double, hypot) X(double, atan2) X(float, powf)

#endif

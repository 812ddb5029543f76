// Comparisons. Each ends the test at a difference, with `what` (the call, or
// the thing compared), what was expected and what came. Criterion's classic
// cr_assert macros work as well.
#ifndef HARNESS_EXPECT_H
#define HARNESS_EXPECT_H

#include <stdbool.h>
#include <stddef.h>

#include "words.h"

void expect_int(const char *what, long long got, long long expected);
void expect_size(const char *what, unsigned long long got, unsigned long long expected);
void expect_bool(const char *what, bool got, bool expected);
void expect_char(const char *what, char got, char expected);

// Agreement to one part in a million, or to a millionth near zero.
void expect_double(const char *what, double got, double expected);

// `names` has a name for each of the values 0 to count - 1.
void expect_enum(const char *what, int got, int expected, const char *const names[], size_t count);

// Exactly the same characters. Either may be NULL.
void expect_string(const char *what, const char *got, const char *expected);

void expect_ints(const char *what, const int got[], const int expected[], size_t count);

// For printed output: see difference.h.
void expect_output(const char *got, const char *expected);

// For all the rest: fails with a message, as printf would make it, unless the
// condition holds.
#define expect_that(condition, ...) ((condition) ? (void)0 : fail_because(__VA_ARGS__))
_Noreturn void fail_because(const char *format, ...) PRINTF_LIKE(1);

#endif

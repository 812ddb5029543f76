#include "expect.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/test.h"
#include "difference.h"

static const double TOLERANCE = 1e-6;

static void mismatch(const char *what, const char *got, const char *expected) {
    fail_because("%s\n  expected  %s\n  yours     %s", what, expected, got);
}

void expect_int(const char *what, long long got, long long expected) {
    if (got != expected) {
        mismatch(what, text("%lld", got), text("%lld", expected));
    }
}

void expect_size(const char *what, unsigned long long got, unsigned long long expected) {
    if (got != expected) {
        mismatch(what, text("%llu", got), text("%llu", expected));
    }
}

void expect_bool(const char *what, bool got, bool expected) {
    if (got != expected) {
        mismatch(what, got ? "true" : "false", expected ? "true" : "false");
    }
}

static const char *char_in_words(char letter) {
    return isprint((unsigned char)letter) ? text("'%c' (code %d)", letter, letter)
                                          : text("the character with code %d", letter);
}

void expect_char(const char *what, char got, char expected) {
    if (got != expected) {
        mismatch(what, char_in_words(got), char_in_words(expected));
    }
}

void expect_double(const char *what, double got, double expected) {
    if (isnan(got) || fabs(got - expected) > TOLERANCE * fmax(1, fabs(expected))) {
        mismatch(what, isnan(got) ? "nan (not a number)" : text("%.8g", got),
                 text("%.8g", expected));
    }
}

static const char *enum_in_words(int value, const char *const names[], size_t count) {
    const bool has_name = value >= 0 && (size_t)value < count && names[value] != NULL;
    return has_name ? names[value] : text("%d", value);
}

void expect_enum(const char *what, int got, int expected, const char *const names[], size_t count) {
    if (got != expected) {
        mismatch(what, enum_in_words(got, names, count), enum_in_words(expected, names, count));
    }
}

void expect_string(const char *what, const char *got, const char *expected) {
    if (got == NULL || expected == NULL ? got != expected : strcmp(got, expected) != 0) {
        mismatch(what, quoted(got), quoted(expected));
    }
}

void expect_ints(const char *what, const int got[], const int expected[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (got[i] != expected[i]) {
            mismatch(text("%s (first difference at index %zu)", what, i), listed(got, count),
                     listed(expected, count));
        }
    }
}

void expect_output(const char *got, const char *expected) {
    const char *difference = text_difference(got, expected);
    if (difference != NULL) {
        test_fail(difference);
    }
}

void fail_because(const char *format, ...) {
    char message[RECORD_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    test_fail(message);
}

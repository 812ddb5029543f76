// UndefinedBehaviorSanitizer's findings. The compiler does the checking, and
// calls one of these with a description of the place and the values there.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/stop.h"

struct site {
    const char *file;
    uint32_t line;
    uint32_t column;
};

struct type {
    uint16_t kind;
    uint16_t details; // for an integer, 1 if it is signed and twice the log of its bits
    char name[]; // in quotes, perhaps with more after: 'size_t' (aka 'unsigned long')
};

// Most of the descriptions begin so.
struct check {
    struct site site;
    const struct type *type;
    const struct type *other_type;
};

// A value of up to 32 bits, or else its address.
typedef const void *operand;

enum {
    KIND_REAL = 1,
    TEXT_SIZE = 64
};

static bool is_signed(const struct type *type) {
    return (type->details & 1) != 0;
}

static unsigned bits_in(const struct type *type) {
    return type->kind == KIND_REAL ? type->details : 1U << (type->details >> 1);
}

static long long integer(const struct type *type, operand value) {
    if (bits_in(type) > 32) {
        return *(const long long *)value;
    }
    const uint32_t bits = (uintptr_t)value;
    const unsigned spare = 32 - bits_in(type);
    return is_signed(type) ? (int32_t)(bits << spare) >> spare : (long long)bits;
}

static const char *spelt(const struct type *type, operand value) {
    char *text = malloc(TEXT_SIZE);
    if (type->kind != KIND_REAL) {
        snprintf(text, TEXT_SIZE, is_signed(type) ? "%lld" : "%llu", integer(type, value));
    } else if (bits_in(type) > 64) {
        snprintf(text, TEXT_SIZE, "%Lg", *(const long double *)value);
    } else if (bits_in(type) > 32) {
        snprintf(text, TEXT_SIZE, "%g", *(const double *)value);
    } else {
        float single = 0;
        memcpy(&single, (const void *)&value, sizeof single);
        snprintf(text, TEXT_SIZE, "%g", (double)single);
    }
    return text;
}

// gcc names the type behind a typedef.
static const char *name_of(const struct type *type) {
    const char *other_name = strstr(type->name, "(aka '");
    const char *name = strchr(other_name != NULL ? other_name : type->name, '\'') + 1;
    return strndup(name, strcspn(name, "'"));
}

static _Noreturn void stop_for_overflow(const struct type *type, const char *first,
                                        const char *between, const char *last) {
    char text[3 * TEXT_SIZE];
    snprintf(text, sizeof text, "%s %s %s", first, between, last);
    system_stop((struct finding){.kind = FINDING_OVERFLOW, .value = text, .type = name_of(type)});
}

#define OVERFLOW_OF(operation, sign)                                                               \
    void __ubsan_handle_##operation##_overflow_abort(const struct check *check, operand left,      \
                                                     operand right) {                              \
        stop_for_overflow(check->type, spelt(check->type, left), sign, spelt(check->type, right)); \
    }

OVERFLOW_OF(add, "+")
OVERFLOW_OF(sub, "-")
OVERFLOW_OF(mul, "*")

void __ubsan_handle_negate_overflow_abort(const struct check *check, operand value) {
    stop_for_overflow(check->type, "negation", "of", spelt(check->type, value));
}

void __ubsan_handle_divrem_overflow_abort(const struct check *check, operand left, operand right) {
    if (integer(check->type, right) == 0) {
        system_stop((struct finding){.kind = FINDING_DIVISION_BY_ZERO});
    }
    stop_for_overflow(check->type, "division of", spelt(check->type, left), "by -1");
}

void __ubsan_handle_shift_out_of_bounds_abort(const struct check *check, operand left,
                                              operand right) {
    const long long count = integer(check->other_type, right);
    if (count < 0 || count >= bits_in(check->type)) {
        system_stop((struct finding){.kind = FINDING_SHIFT_COUNT,
                                     .value = spelt(check->other_type, right)});
    }
    system_stop(
        (struct finding){.kind = FINDING_SHIFT_OF_SIGNED, .value = spelt(check->type, left)});
}

void __ubsan_handle_out_of_bounds_abort(const struct check *check, operand index) {
    const char *bracket = strchr(name_of(check->type), '[');
    struct finding finding = {.kind = FINDING_BAD_INDEX,
                              .index = integer(check->other_type, index),
                              .size = bracket == NULL ? 0 : strtoll(bracket + 1, NULL, 10)};
    if (!is_signed(check->other_type) && (finding.index > INT32_MAX || finding.index < 0)) {
        finding.index = (int32_t)finding.index;
        finding.index_has_wrapped = true;
    }
    system_stop(finding);
}

void __ubsan_handle_float_cast_overflow_abort(const struct check *check, operand value) {
    system_stop((struct finding){.kind = FINDING_BAD_CONVERSION,
                                 .value = spelt(check->type, value),
                                 .type = name_of(check->other_type)});
}

void __ubsan_handle_vla_bound_not_positive_abort(const struct check *check, operand length) {
    system_stop(
        (struct finding){.kind = FINDING_BAD_ARRAY_LENGTH, .value = spelt(check->type, length)});
}

void __ubsan_handle_load_invalid_value_abort(const struct check *check, operand value) {
    (void)check;
    (void)value;
    system_stop((struct finding){.kind = FINDING_BAD_BOOL});
}

void __ubsan_handle_type_mismatch_v1_abort(const struct check *check, operand pointer) {
    (void)check;
    system_stop(
        (struct finding){.kind = pointer == NULL ? FINDING_NULL_POINTER : FINDING_MISALIGNED});
}

// Wherever the learner's text differs in a way that is allowed, the expected
// text takes on their spelling. Any difference that is left is a real one, and
// is shown on just what they printed.
#include "core/comparison.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "difference.h"
#include "words.h"

static const char WHITE_SPACE[] = " \t\r\n\v\f";
static const char DIGITS[] = "0123456789";

// A place in a text.
struct reader {
    const char *start;
    const char *at;
};

static size_t sign_length(const char *text) {
    return text[0] == '-' || text[0] == '+';
}

// 0 unless a decimal number begins here. The 2 of x2 is part of a word.
static size_t number_length(struct reader reader) {
    const char *digits = reader.at + sign_length(reader.at);
    const char *end = digits + strspn(digits, DIGITS);
    if (end[0] == '.' && isdigit((unsigned char)end[1])) {
        end += 1 + strspn(end + 1, DIGITS);
    }
    if (end == digits || (reader.at > reader.start && isalnum((unsigned char)reader.at[-1]))) {
        return 0;
    }
    if (end[0] == 'e' || end[0] == 'E') {
        const char *exponent = end + 1 + sign_length(end + 1);
        end = isdigit((unsigned char)*exponent) ? exponent + strspn(exponent, DIGITS) : end;
    }
    return (size_t)(end - reader.at);
}

// 0.3 - 0.2 is a hair more than 0.1 in binary, so the hair is allowed for.
static bool are_close(const char *got, const char *expected, double tolerance) {
    const long double wanted = strtold(expected, NULL);
    const long double hair =
        (fabsl(wanted) + tolerance) * 4 * LDBL_EPSILON + tolerance * DBL_EPSILON;
    return fabsl(strtold(got, NULL) - wanted) <= tolerance + hair;
}

static bool ends_line(const char *text) {
    return text[0] == '\n' || text[0] == '\0';
}

// The lengths of two pieces that may stand for each other. Both are 0 if none may.
struct pieces {
    size_t got;
    size_t expected;
};

static struct pieces matching_space(struct reader got, struct reader expected,
                                    enum strictness strictness) {
    const struct pieces space = {strspn(got.at, WHITE_SPACE), strspn(expected.at, WHITE_SPACE)};
    const bool is_end = got.at[space.got] == '\0' && expected.at[space.expected] == '\0';
    const bool is_start = got.at == got.start && expected.at == expected.start;
    const bool parts_words = is_start || (space.got > 0 && space.expected > 0);
    if (is_end || (strictness == COMPARE_WORDS && parts_words)) {
        return space;
    }
    const struct pieces blanks = {strspn(got.at, " \t\r"), strspn(expected.at, " \t\r")};
    const bool are_last =
        ends_line(got.at + blanks.got) && ends_line(expected.at + blanks.expected);
    return are_last ? blanks : (struct pieces){0, 0};
}

static size_t common_space(const char *one, const char *other) {
    size_t length = 0;
    while (one[length] == other[length] && isspace((unsigned char)one[length])) {
        length++;
    }
    return length;
}

static struct pieces next_pieces(struct reader got, struct reader expected,
                                 struct comparison comparison) {
    if (comparison.tolerance > 0) {
        const struct pieces numbers = {number_length(got), number_length(expected)};
        if (numbers.got > 0 && numbers.expected > 0) {
            const bool agree = are_close(got.at, expected.at, comparison.tolerance);
            return agree ? numbers : (struct pieces){0, 0};
        }
    }
    if (comparison.strictness != COMPARE_EXACT) {
        const struct pieces space = matching_space(got, expected, comparison.strictness);
        if (space.got > 0 || space.expected > 0) {
            return space;
        }
    }
    // A long run of space is taken at once, not measured again from each of its bytes.
    const size_t space = common_space(got.at, expected.at);
    const size_t same = space > 0 ? space : (size_t)(*got.at == *expected.at && *got.at != '\0');
    return (struct pieces){same, same};
}

const char *output_difference(const char *got, const char *expected, struct comparison comparison) {
    struct reader theirs = {got, got};
    struct reader ours = {expected, expected};
    struct pieces pieces = {0, 0};
    do {
        pieces = next_pieces(theirs, ours, comparison);
        theirs.at += pieces.got;
        ours.at += pieces.expected;
    } while (pieces.got > 0 || pieces.expected > 0);
    return exact_difference(got, text("%.*s%s", (int)(theirs.at - got), got, ours.at));
}

// Up to the first difference the two texts are the same, so one offset names
// the place in both. On the line that holds it, spaces are drawn as dots and
// the newline as an arrow.
#include "difference.h"

#include <ctype.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "words.h"

enum {
    LINES_BEFORE = 4,
    LINES_AFTER = 2,
    COLUMN_WIDTH = 34, // each of the two, when they stand side by side
    FULL_WIDTH = 60, // when one stands above the other
    LEAD_WIDTH = 40, // the most that is kept to the left of the mark
    SCREEN_WIDTH = 76,
};

struct place {
    size_t offset;
    size_t line; // from 0
    size_t column; // from 0
};

const char *without_trailing_spaces(const char *output) {
    char *result = kept_memory(strlen(output) + 1);
    size_t length = 0;
    for (const char *letter = output;; letter++) {
        const bool ends_line = *letter == '\n' || *letter == '\0';
        while (ends_line && length > 0 && isblank((unsigned char)result[length - 1])) {
            length--;
        }
        result[length++] = *letter;
        if (*letter == '\0') {
            return result;
        }
    }
}

static struct place first_difference(const char *got, const char *expected) {
    struct place place = {0};
    for (; got[place.offset] == expected[place.offset]; place.offset++) {
        place.column++;
        if (got[place.offset] == '\n') {
            place.line++;
            place.column = 0;
        }
    }
    return place;
}

// The start of a line, or the end of the text if it has too few.
static const char *line_at(const char *output, size_t line) {
    for (; line > 0 && *output != '\0'; output++) {
        line -= *output == '\n';
    }
    return output;
}

static size_t line_length(const char *line) {
    return strcspn(line, "\n");
}

static const char *drawn_letter(char letter, bool is_marked_line) {
    switch (letter) {
    case '\n':
        return is_marked_line ? "↵" : " ";
    case ' ':
        return is_marked_line ? "·" : " ";
    case '\t':
        return "→";
    default:
        return isprint((unsigned char)letter) ? text("%c", letter) : "�";
    }
}

// Exactly `width` columns of a line.
static const char *drawn_line(const char *line, size_t width, bool is_marked_line) {
    const size_t length = line_length(line) + (line[line_length(line)] == '\n');
    char *result = kept_memory(width * strlen("�") + 1);
    char *end = result;
    for (size_t column = 0; column < width; column++) {
        const bool is_cut = column == width - 1 && length > width;
        const char *cell = column < length ? drawn_letter(line[column], is_marked_line) : " ";
        end = stpcpy(end, is_cut ? "…" : cell);
    }
    return result;
}

static size_t first_line_shown(struct place place) {
    return place.line > LINES_BEFORE ? place.line - LINES_BEFORE : 0;
}

static size_t widest_line(const char *output, struct place place) {
    size_t widest = strlen("expected");
    for (size_t line = first_line_shown(place); line <= place.line + LINES_AFTER; line++) {
        const size_t length = line_length(line_at(output, line));
        widest = length > widest ? length : widest;
    }
    return widest;
}

static const char *side_by_side(const char *got, const char *expected, struct place place) {
    const size_t width = widest_line(expected, place) + 1;
    const size_t got_width = SCREEN_WIDTH - strlen("123  ") - width - strlen(" | ");
    const char *result = text("     %-*s │ yours\n", (int)width, "expected");
    for (size_t line = first_line_shown(place); line <= place.line + LINES_AFTER; line++) {
        const char *left = line_at(expected, line);
        const char *right = line_at(got, line);
        const bool is_marked = line == place.line;
        if (*left != '\0' || *right != '\0') {
            result = text("%s%3zu  %s │ %s\n", result, line + 1, drawn_line(left, width, is_marked),
                          drawn_line(right, got_width, is_marked));
        }
        if (is_marked) {
            result = text("%s     %*s%*s │ %*s\n", result, (int)place.column + 1, "^",
                          (int)(width - place.column - 1), "", (int)place.column + 1, "^");
        }
    }
    return result;
}

static const char *one_above_the_other(const char *got, const char *expected, struct place place) {
    const size_t lead = place.column < LEAD_WIDTH ? place.column : LEAD_WIDTH;
    const size_t start = place.offset - lead;
    const char *context = "";
    if (place.line > 0) {
        context = text("line %-4zu %s\n", place.line,
                       drawn_line(line_at(got, place.line - 1), FULL_WIDTH, false));
    }
    return text("%sexpected  %s\nyours     %s\n          %*s\n", context,
                drawn_line(expected + start, FULL_WIDTH, true),
                drawn_line(got + start, FULL_WIDTH, true), (int)lead + 1, "^");
}

static const char *letter_in_words(char letter) {
    switch (letter) {
    case '\0':
        return "nothing more";
    case '\n':
        return "a newline (↵)";
    case ' ':
        return "a space (·)";
    case '\t':
        return "a tab (→)";
    default:
        return isprint((unsigned char)letter) ? text("'%c'", letter)
                                              : text("the byte %d", (unsigned char)letter);
    }
}

const char *exact_difference(const char *got, const char *expected) {
    if (strcmp(got, expected) == 0) {
        return NULL;
    }
    const struct place place = first_difference(got, expected);
    const char *picture = widest_line(expected, place) <= COLUMN_WIDTH
                              ? side_by_side(got, expected, place)
                              : one_above_the_other(got, expected, place);
    if (got[0] == '\0') {
        return text("%sYour code printed nothing.", picture);
    }
    return text("%sLine %zu, column %zu: expected %s, but yours has %s.", picture, place.line + 1,
                place.column + 1, letter_in_words(expected[place.offset]),
                letter_in_words(got[place.offset]));
}

const char *text_difference(const char *got, const char *expected) {
    return strcmp(got, expected) == 0
               ? NULL
               : exact_difference(without_trailing_spaces(got), without_trailing_spaces(expected));
}

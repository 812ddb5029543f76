#include "verdict/diagnostics.h"

#include <limits.h>

#include "base/display.h"
#include "base/pattern.h"

enum {
    MOST_DIAGNOSTICS = 50,
    LONGEST_LINE = 600
};

// The assembler capitalises its errors, and gives no column.
static const char LOCATED[] =
    "^([^:]+):([0-9]+):(([0-9]+):)? (fatal error|error|Error|warning|note): (.*)$";
enum {
    PART_FILE = 1,
    PART_LINE = 2,
    PART_COLUMN = 4,
    PART_KIND = 5,
    PART_MESSAGE = 6
};

static int number_in(const char *text) {
    int number = 0;
    return text_to_int(text, 0, INT_MAX, &number) ? number : 0;
}

static void add_located(struct diagnostics *list, struct strings parts) {
    const char *kind = parts.items[PART_KIND];
    const struct diagnostic found = {
        .is_error = !text_equal(kind, "warning"),
        .file = parts.items[PART_FILE],
        .line = number_in(parts.items[PART_LINE]),
        .column = number_in(parts.items[PART_COLUMN]),
        .message = parts.items[PART_MESSAGE],
        .note = "",
    };
    if (!text_equal(kind, "note")) {
        APPEND(*list, found);
    } else if (list->count > 0 && text_is_empty(list->items[list->count - 1].note)) {
        struct diagnostic *last = &list->items[list->count - 1];
        last->note = found.message;
        last->note_line = text_equal(found.file, last->file) ? found.line : 0;
    }
}

struct diagnostic diagnostic_of(const char *message) {
    return (struct diagnostic){.is_error = true, .file = "", .message = message, .note = ""};
}

static bool has_error(struct diagnostics list) {
    const struct diagnostic *first = diagnostics_first(list);
    return first != NULL && first->is_error;
}

struct diagnostics diagnostics_parse(const char *output) {
    struct diagnostics list = {0};
    const struct strings lines = text_lines(output);
    for (size_t i = 0; i < lines.count; i++) {
        // However many warnings come first, the first error is kept.
        if (list.count >= MOST_DIAGNOSTICS &&
            (has_error(list) || !text_has(lines.items[i], "rror:"))) {
            continue;
        }
        const char *line = text_clip(printable(lines.items[i]), LONGEST_LINE);
        struct strings parts;
        if (pattern_match("(undefined reference to|multiple definition of) [`'][^']*'", line,
                          &parts)) {
            APPEND(list, diagnostic_of(parts.items[0]));
        } else if (pattern_match(LOCATED, line, &parts)) {
            add_located(&list, parts);
        }
    }
    return list;
}

const struct diagnostic *diagnostics_first(struct diagnostics diagnostics) {
    for (size_t i = 0; i < diagnostics.count; i++) {
        if (diagnostics.items[i].is_error) {
            return &diagnostics.items[i];
        }
    }
    return diagnostics.count == 0 ? NULL : &diagnostics.items[0];
}

static const char *const UNKNOWN_NAME[] = {
    "^()'([^']+)' undeclared",
    "(undeclared identifier|unknown type name|implicit declaration of function|"
    "undeclared function|library function|tag to refer to type) '([^']+)'",
};

const char *diagnostic_unknown_name(const struct diagnostic *diagnostic) {
    struct strings groups;
    for (size_t i = 0; i < COUNT(UNKNOWN_NAME) && diagnostic->is_error; i++) {
        if (pattern_match(UNKNOWN_NAME[i], diagnostic->message, &groups)) {
            return groups.items[2];
        }
    }
    return NULL;
}

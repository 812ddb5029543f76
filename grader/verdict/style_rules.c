// Two layouts of one text have the same tokens, so they are compared by the
// gaps between those: the spaces and the comments.
#include "verdict/style_rules.h"

#include <string.h>

#include "base/pattern.h"
#include "course/outline.h"

// As clang-format reads them. Before version 17 it knew no reason after a colon.
static const char OFF[] = "(// clang-format off(:[^\n]*| *)(\n|$)|/\\* clang-format off \\*/)";
static const char ON[] = "(// clang-format on(:[^\n]*| *)(\n|$)|/\\* clang-format on \\*/)";

// What lies before the token at `index`, or after the last.
static const char *gap_before(const char *text, struct tokens tokens, size_t index) {
    const struct token *previous = index == 0 ? NULL : &tokens.items[index - 1];
    const size_t start = previous == NULL ? 0 : previous->offset + strlen(previous->text);
    const size_t end = index < tokens.count ? tokens.items[index].offset : strlen(text);
    return text_copy(text + start, end - start);
}

// For each gap, the line of the `clang-format off` that is in force after it, or 0.
static int *switch_lines(const char *text, struct tokens tokens) {
    int *lines = allocate((tokens.count + 1) * sizeof *lines);
    if (!text_has(text, "clang-format off")) {
        return lines;
    }
    int line = 0;
    for (size_t i = 0; i <= tokens.count; i++) {
        const struct strings rows = text_lines(gap_before(text, tokens, i));
        for (size_t row = 0; row < rows.count; row++) {
            if (!text_has(rows.items[row], "clang-format")) {
                continue;
            }
            if (pattern_match(OFF, rows.items[row], NULL)) {
                line = (i == 0 ? 1 : tokens.items[i - 1].line) + (int)row;
            } else if (pattern_match(ON, rows.items[row], NULL)) {
                line = 0;
            }
        }
        lines[i] = line;
    }
    return lines;
}

static bool is_among(struct tokens tokens, size_t index, const char *words) {
    return index < tokens.count && text_has(words, format(" %s ", tokens.items[index].text));
}

static bool is_word(struct tokens tokens, size_t index) {
    return index < tokens.count && tokens.items[index].kind == TOKEN_NAME;
}

// `(count)*2` may be a cast or a product.
static bool follows_possible_cast(struct tokens tokens, size_t index) {
    return is_among(tokens, index, " * & - + ") && token_is(tokens, index - 1, ")") &&
           is_word(tokens, index - 2) && token_is(tokens, index - 3, "(");
}

// Whether versions differ on having a space before this token.
static bool space_is_disputed(struct tokens tokens, size_t index) {
    const bool opens = token_is(tokens, index, "(");
    return follows_possible_cast(tokens, index) || follows_possible_cast(tokens, index - 1) ||
           (opens && is_word(tokens, index - 1) && token_is(tokens, index + 1, "*") &&
            is_among(tokens, tokens_closing(tokens, index) + 1, " [ ( ")) ||
           (opens && is_among(tokens, index - 1, " and or xor not ")) ||
           (token_is(tokens, index, ":") && token_is(tokens, index + 1, "{"));
}

// Whether they differ on all the line breaks within the brace at `index`: it is a
// macro's body, or a block of one statement that belongs to no `if` or loop.
static bool block_is_disputed(struct tokens tokens, size_t index) {
    if (!token_is(tokens, index, "{")) {
        return false;
    }
    if (tokens.items[index].in_directive) {
        return true;
    }
    size_t end = index + 1;
    while (end < tokens.count && !is_among(tokens, end, " ; { } ")) {
        end++;
    }
    return is_among(tokens, index - 1, " ; { } ") &&
           (token_is(tokens, end, "}") || token_is(tokens, end + 1, "}"));
}

static bool is_spacing(const char *gap) {
    return gap[strspn(gap, " \n\\")] == '\0';
}

// One statement's differences. A disputed space may move where a long line breaks.
struct differences {
    bool has_disputed_space;
    bool has_moved_break;
};

static bool note_difference(const char *gap, const char *wanted, bool is_disputed,
                            struct differences *differences) {
    const bool has_break = text_has(gap, "\n") || text_has(wanted, "\n");
    differences->has_moved_break = differences->has_moved_break || has_break;
    differences->has_disputed_space = differences->has_disputed_space || is_disputed;
    return is_spacing(gap) && is_spacing(wanted) &&
           (has_break || (is_disputed && strlen(gap) <= 1));
}

bool layout_agrees(const char *text, const char *formatted) {
    if (text_equal(text, formatted)) {
        return true;
    }
    if (!have_same_tokens(text, formatted)) {
        return false;
    }
    const struct tokens tokens = tokens_read(text);
    const struct tokens wanted_tokens = tokens_read(formatted);
    const int *off = switch_lines(text, tokens);
    struct differences differences = {0};
    size_t excused_until = 0;
    for (size_t i = 0; i <= tokens.count; i++) {
        const char *gap = gap_before(text, tokens, i);
        const char *wanted = gap_before(formatted, wanted_tokens, i);
        if (i >= excused_until && block_is_disputed(tokens, i)) {
            excused_until = tokens_closing(tokens, i) + 1;
        }
        const bool is_excused =
            off[i] > 0 || (i > 0 && off[i - 1] > 0) || (i < excused_until && is_spacing(gap));
        if (!is_excused && !text_equal(gap, wanted)) {
            const bool begins_statement =
                i == 0 || i == tokens.count || is_among(tokens, i - 1, " ; { } ");
            if (begins_statement ||
                !note_difference(gap, wanted, space_is_disputed(tokens, i), &differences)) {
                return false;
            }
        }
        if (i == tokens.count || is_among(tokens, i, " ; { } ")) {
            if (differences.has_moved_break && !differences.has_disputed_space) {
                return false;
            }
            differences = (struct differences){0};
        }
    }
    return true;
}

// The line of a switch that covers most of this function's statements, or 0.
static int switch_over(struct tokens tokens, size_t first, size_t end, const int off[]) {
    int line = 0;
    int lead = 0; // of the statements that are covered over those that are not
    for (size_t i = first; i < end; i++) {
        // A table ends in `};`.
        if (token_is(tokens, i, ";") && !token_is(tokens, i - 1, "}")) {
            lead += off[i] > 0 ? 1 : -1;
            line = line == 0 ? off[i] : line;
        }
    }
    return lead > 0 ? line : 0;
}

static int switch_in_file(const struct source *file) {
    const struct tokens tokens = tokens_read(file->text);
    const int *off = switch_lines(file->text, tokens);
    const struct outline outline = outline_of(sources_of(file->path, file->text));
    int line = 0;
    size_t first = 0;
    for (size_t i = 0; i < outline.count && line == 0; i++) {
        const size_t end = first + outline.items[i].tokens.count;
        line = outline.items[i].kind == SECTION_FUNCTION ? switch_over(tokens, first, end, off) : 0;
        first = end;
    }
    return line;
}

struct place find_style_switch(struct sources files) {
    for (const struct source *file = files.items; file != END_OF(files); file++) {
        const bool may_have_one = !file->is_given && text_has(file->text, "clang-format off");
        const int line = may_have_one ? switch_in_file(file) : 0;
        if (line > 0) {
            return (struct place){file->path, "", line};
        }
    }
    return (struct place){0};
}

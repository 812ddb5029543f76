#include "course/outline.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REACHED = 500 // far more than a program for a course has; it bounds the work
};

// A name that follows one of these is used. After any other word it is declared.
static const char BEFORE_A_USE[] = " return else do case sizeof goto struct union enum ";

static bool is_name(struct tokens tokens, size_t index) {
    return index < tokens.count && tokens.items[index].kind == TOKEN_NAME &&
           !is_keyword(tokens.items[index].text);
}

static bool is_one_of(struct tokens tokens, size_t index, const char *marks) {
    return index < tokens.count && tokens.items[index].text[1] == '\0' &&
           strchr(marks, tokens.items[index].text[0]) != NULL;
}

static struct strings declared_names(struct tokens tokens) {
    struct strings names = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        if (is_name(tokens, i) && is_one_of(tokens, i + 1, "[=,;){")) {
            APPEND(names, tokens.items[i].text);
        } else if (is_one_of(tokens, i, "([{") && !token_is(tokens, i + 1, "*")) {
            i = tokens_closing(tokens, i);
        }
    }
    return names;
}

// The name before the last parameter list that is not an attribute's.
static struct strings function_name(struct tokens tokens, size_t body) {
    const char *name = NULL;
    for (size_t i = 0; i < body; i++) {
        if (is_name(tokens, i) && token_is(tokens, i + 1, "(") && !token_is(tokens, i + 2, "*")) {
            name = text_starts(tokens.items[i].text, "__") ? name : tokens.items[i].text;
            i = tokens_closing(tokens, i + 1);
        }
    }
    return STRINGS(name);
}

static bool begins_directive(struct tokens tokens, size_t index) {
    return token_is(tokens, index, "#") &&
           (index == 0 || tokens.items[index - 1].line < tokens.items[index].line);
}

static struct tokens slice(struct tokens tokens, size_t first, size_t end) {
    return (struct tokens){.items = tokens.items + first, .count = end - first};
}

static struct section first_directive(struct tokens rest) {
    size_t end = 1;
    while (end < rest.count && rest.items[end].in_directive && !begins_directive(rest, end)) {
        end++;
    }
    struct section section = {.kind = SECTION_DIRECTIVE, .tokens = slice(rest, 0, end)};
    if (token_is(section.tokens, 1, "define") && is_name(section.tokens, 2)) {
        section.names = STRINGS(rest.items[2].text);
    }
    return section;
}

static struct section first_section(struct tokens rest) {
    if (rest.items[0].in_directive) {
        return first_directive(rest);
    }
    bool has_value = false;
    size_t last = 0;
    for (; last + 1 < rest.count && !token_is(rest, last, ";"); last++) {
        has_value = has_value || token_is(rest, last, "=");
        if (token_is(rest, last, "{") && token_is(rest, last - 1, ")") && !has_value) {
            const size_t closing = tokens_closing(rest, last);
            return (struct section){.kind = SECTION_FUNCTION,
                                    .tokens = slice(rest, 0, closing + (closing < rest.count)),
                                    .body = last,
                                    .names = function_name(rest, last)};
        }
        last = is_one_of(rest, last, "([{") ? tokens_closing(rest, last) : last;
    }
    const struct tokens tokens = slice(rest, 0, last < rest.count ? last + 1 : rest.count);
    return (struct section){
        .kind = SECTION_DECLARATION, .tokens = tokens, .names = declared_names(tokens)};
}

struct outline outline_of(struct sources files) {
    struct outline outline = {0};
    for (const struct source *file = files.items; file != END_OF(files); file++) {
        struct tokens rest = tokens_read(file->is_given ? "" : file->text);
        while (rest.count > 0) {
            struct section section = first_section(rest);
            section.file = file;
            APPEND(outline, section);
            rest = slice(rest, section.tokens.count, rest.count);
        }
    }
    return outline;
}

const struct section *outline_function(struct outline outline, const char *name) {
    for (size_t i = 0; i < outline.count; i++) {
        if (outline.items[i].kind == SECTION_FUNCTION &&
            strings_have(outline.items[i].names, name)) {
            return &outline.items[i];
        }
    }
    return NULL;
}

// `size * values[0]` reads like a declaration too, and is taken for one.
static bool is_declared_at(struct tokens tokens, size_t index) {
    size_t before = index - 1;
    while (token_is(tokens, before, "*")) {
        before--;
    }
    return before < tokens.count && tokens.items[before].kind == TOKEN_NAME &&
           !text_has(BEFORE_A_USE, format(" %s ", tokens.items[before].text)) &&
           !token_is(tokens, index + 1, "(");
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static bool sorted_have(struct strings sorted, const char *name) {
    return sorted.count > 0 && bsearch((const void *)&name, (const void *)sorted.items,
                                       sorted.count, sizeof name, compare_names) != NULL;
}

static struct strings sorted(struct strings names) {
    if (names.count > 0) {
        qsort((void *)names.items, names.count, sizeof names.items[0], compare_names);
    }
    return names;
}

struct strings section_uses(const struct section *section) {
    const struct tokens tokens = section->tokens;
    const bool is_function = section->kind == SECTION_FUNCTION;
    struct strings own = {0};
    for (size_t i = 0; i < tokens.count && is_function; i++) {
        if (is_name(tokens, i) && is_declared_at(tokens, i)) {
            APPEND(own, tokens.items[i].text);
        }
    }
    own = sorted(own);
    struct strings uses = {0};
    for (size_t i = section->body; i < tokens.count; i++) {
        if (is_name(tokens, i) && !token_is(tokens, i - 1, ".") && !token_is(tokens, i - 1, "->") &&
            !sorted_have(own, tokens.items[i].text)) {
            APPEND(uses, tokens.items[i].text);
        }
    }
    return sorted(uses);
}

static bool defines_any(const struct section *section, struct strings sorted_names) {
    for (size_t i = 0; i < section->names.count; i++) {
        if (sorted_have(sorted_names, section->names.items[i])) {
            return true;
        }
    }
    return false;
}

struct outline outline_reached(struct outline outline, const struct section *start) {
    bool *is_reached = allocate(outline.count * sizeof *is_reached);
    struct outline reached = {0};
    for (size_t done = 0; done <= reached.count; done++) {
        const struct strings uses = section_uses(done == 0 ? start : &reached.items[done - 1]);
        for (size_t i = 0; i < outline.count && reached.count < MOST_REACHED; i++) {
            if (!is_reached[i] && defines_any(&outline.items[i], uses)) {
                is_reached[i] = true;
                APPEND(reached, outline.items[i]);
            }
        }
    }
    return reached;
}

bool outline_has(struct outline outline, const struct section *section) {
    for (size_t i = 0; i < outline.count; i++) {
        if (outline.items[i].tokens.items == section->tokens.items) {
            return true;
        }
    }
    return false;
}

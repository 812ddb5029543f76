// A drill's file has three parts: a comment with its fields and question, the
// program, and a comment in sections that begins at the first INPUT or OUTPUT.
#include "course/drill.h"

#include <string.h>

#include "base/path.h"
#include "base/pattern.h"
#include "base/suggest.h"

enum {
    LAST_STEP = 999
};

enum section {
    SECTION_INPUT,
    SECTION_OUTPUT,
    SECTION_WHY,
    SECTION_NONE
};

static const char *const KIND_NAMES[DRILL_KIND_COUNT] = {"predict", "fix", "order", "write"};
static const char *const SECTION_LINES[SECTION_NONE] = {"// INPUT", "// OUTPUT", "// WHY"};
static const char ONLY_TASK[] = "drill";

struct reader {
    const char *path;
    struct strings lines;
    size_t next;
};

#define fail_here(error, reader, ...)                                                              \
    fail(error, "%s:%zu: %s", (reader)->path, (reader)->next + 1, format(__VA_ARGS__))

static bool is_at_end(const struct reader *reader) {
    return reader->next == reader->lines.count;
}

static enum section section_here(const struct reader *reader) {
    const char *line = is_at_end(reader) ? NULL : text_trim(reader->lines.items[reader->next]);
    return (enum section)text_index(line, SECTION_LINES, SECTION_NONE);
}

// What the next line says after its "// ". NULL if it is no comment, or begins a section.
static const char *comment_here(const struct reader *reader) {
    const char *words = is_at_end(reader) || section_here(reader) != SECTION_NONE
                            ? NULL
                            : text_after(reader->lines.items[reader->next], "//");
    return words == NULL ? NULL : words + (words[0] == ' ');
}

static const char *read_comment(struct reader *reader) {
    struct buffer text = {0};
    for (; comment_here(reader) != NULL; reader->next++) {
        buffer_printf(&text, "%s\n", comment_here(reader));
    }
    return buffer_text(&text);
}

static void skip_empty_lines(struct reader *reader) {
    while (!is_at_end(reader) && text_is_empty(text_trim(reader->lines.items[reader->next]))) {
        reader->next++;
    }
}

static const char *without_outer_newlines(const char *text) {
    text += strspn(text, "\n");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n') {
        length--;
    }
    return length == 0 ? "" : format("%.*s\n", (int)length, text);
}

static bool read_field(const struct reader *reader, const char *name, const char *value,
                       struct drill *drill, struct error *error) {
    if (text_equal(name, "format")) {
        int version = 0;
        return text_to_int(value, 1, DRILL_FORMAT, &version) ||
               fail_here(error, reader, "this course reads drills of format %d, not \"%s\".",
                         DRILL_FORMAT, value);
    }
    if (text_equal(name, "kind")) {
        drill->kind = (enum drill_kind)text_index(text_lower(value), KIND_NAMES, DRILL_KIND_COUNT);
        return drill->kind != DRILL_KIND_COUNT ||
               fail_here(error, reader, "the kind is predict, fix, order or write, not \"%s\".",
                         value);
    }
    if (text_equal(name, "step")) {
        return text_to_int(value, 1, LAST_STEP, &drill->step) ||
               fail_here(error, reader, "the step is a whole number from 1, not \"%s\".", value);
    }
    drill->title = value;
    return true;
}

static bool read_fields(struct reader *reader, struct drill *drill, struct error *error) {
    const struct strings known = STRINGS("format", "kind", "step", "title");
    struct strings found = {0};
    struct strings parts;
    for (; comment_here(reader) != NULL &&
           pattern_match("^ *([A-Za-z]+) *: *([^ ].*)$", comment_here(reader), &parts);
         reader->next++) {
        const char *name = text_lower(parts.items[1]);
        if (!strings_have(known, name)) {
            return fail_here(error, reader, "a drill has no field %s.%s", name,
                             suggestion(name, known));
        }
        if (!read_field(reader, name, text_trim(parts.items[2]), drill, error)) {
            return false;
        }
        APPEND(found, name);
    }
    for (size_t i = 0; i < known.count; i++) {
        if (!strings_have(found, known.items[i])) {
            return fail_here(error, reader, "the lines at the top lack `// %s: ...`.",
                             known.items[i]);
        }
    }
    return true;
}

static bool read_question(struct reader *reader, struct drill *drill, struct error *error) {
    drill->question = without_outer_newlines(read_comment(reader));
    if (text_has(drill->question, "BEGIN GAP")) {
        return fail_here(error, reader, "an empty line must part the question from the program.");
    }
    return !text_is_empty(drill->question) ||
           fail_here(error, reader, "the question must follow the fields, in the same comment.");
}

static bool read_program(struct reader *reader, struct drill *drill, struct error *error) {
    struct buffer code = {0};
    for (size_t i = 0; i < reader->next; i++) {
        buffer_add(&code, "\n");
    }
    for (; !is_at_end(reader) && section_here(reader) == SECTION_NONE; reader->next++) {
        buffer_printf(&code, "%s\n", reader->lines.items[reader->next]);
    }
    return gaps_parse(buffer_text(&code), reader->path, STRINGS(ONLY_TASK), &drill->program, error);
}

// NULL if that section does not come next.
static const char *read_section(struct reader *reader, enum section section) {
    if (section_here(reader) != section) {
        return NULL;
    }
    reader->next++;
    const char *text = read_comment(reader);
    skip_empty_lines(reader);
    return text;
}

static bool read_sections(struct reader *reader, struct drill *drill, struct error *error) {
    do {
        const char *input = read_section(reader, SECTION_INPUT);
        const char *output = read_section(reader, SECTION_OUTPUT);
        if (output == NULL) {
            return fail_here(error, reader, "expected `// OUTPUT`, alone on its line.");
        }
        APPEND(drill->runs, (struct drill_run){input == NULL ? "" : input, output});
    } while (section_here(reader) < SECTION_WHY);

    const char *why = read_section(reader, SECTION_WHY);
    drill->why = why == NULL ? "" : strings_join(text_split(why, " \n"), " ");
    if (text_is_empty(drill->why)) {
        return fail_here(error, reader, "expected `// WHY`, and the reason for the answer.");
    }
    return is_at_end(reader) || fail_here(error, reader, "nothing may follow the reason.");
}

// NULL if its gaps and runs are those of its kind.
static const char *unmet_need(const struct drill *drill) {
    const size_t gaps = drill->program.gaps.count;
    if (drill->kind == DRILL_PREDICT) {
        return gaps == 0 && drill->runs.count == 1 ? NULL : "no gap, and one OUTPUT";
    }
    if (drill->kind == DRILL_ORDER) {
        const struct gap *gap = drill->program.gaps.items;
        return gaps == 1 && text_split(gap->stub, "\n").count == 1 &&
                       text_split(gap->answer, "\n").count > 1
                   ? NULL
                   : "one gap, with lines to shuffle and one wrong `//|` line";
    }
    return gaps > 0 ? NULL : "a gap";
}

bool drill_parse(const char *text, const char *path, struct drill *drill, struct error *error) {
    *drill = (struct drill){.name = path_stem(path)};
    struct reader reader = {.path = path, .lines = text_lines(text)};
    skip_empty_lines(&reader);
    if (!read_fields(&reader, drill, error) || !read_question(&reader, drill, error) ||
        !read_program(&reader, drill, error) || !read_sections(&reader, drill, error)) {
        return false;
    }
    return unmet_need(drill) == NULL || fail(error, "%s: a drill of the kind %s needs %s.", path,
                                             KIND_NAMES[drill->kind], unmet_need(drill));
}

const char *drill_kind_name(enum drill_kind kind) {
    return KIND_NAMES[kind];
}

const char *drill_answer(const struct drill *drill) {
    return without_outer_newlines(gaps_fill(&drill->program, STRINGS(ONLY_TASK)));
}

const char *drill_unanswered(const struct drill *drill) {
    return without_outer_newlines(gaps_fill(&drill->program, (struct strings){0}));
}

struct drill drill_with_stub(const struct drill *drill, const char *stub) {
    const size_t size = drill->program.gaps.count * sizeof(struct gap);
    struct drill changed = *drill;
    changed.program.gaps.items = memcpy(allocate(size), drill->program.gaps.items, size);
    changed.program.gaps.items[0].stub = stub;
    return changed;
}

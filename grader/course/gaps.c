#include "course/gaps.h"

#include <string.h>

#include "base/pattern.h"
#include "base/suggest.h"

struct parser {
    const char *path;
    struct strings tasks;
    struct gapped_source *source;
    int line;
    struct gap gap; // first_line is 0 outside a gap
    struct buffer stub;
    struct buffer answer;
};

#define fail_here(error, parser, ...)                                                              \
    fail(error, "%s:%d: %s", (parser)->path, (parser)->line, format(__VA_ARGS__))

static bool begin_gap(struct parser *parser, const char *names, struct error *error) {
    if (parser->gap.first_line != 0) {
        return fail_here(error, parser, "the gap on line %d has no `// END GAP` yet.",
                         parser->gap.first_line);
    }
    const struct strings named = text_split(names, " ,\t");
    const struct strings tasks =
        named.count == 0 && parser->tasks.count == 1 ? parser->tasks : named;
    const bool names_matter = parser->tasks.count > 0;
    if (names_matter && tasks.count == 0) {
        return fail_here(error, parser, "`// BEGIN GAP` needs the name of a task.");
    }
    for (size_t i = 0; i < tasks.count && names_matter; i++) {
        if (!strings_have(parser->tasks, tasks.items[i])) {
            return fail_here(error, parser, "lesson.ini has no task %s.%s", tasks.items[i],
                             suggestion(tasks.items[i], parser->tasks));
        }
    }
    parser->gap = (struct gap){.tasks = tasks, .first_line = parser->line};
    parser->stub = parser->answer = (struct buffer){0};
    return true;
}

static void end_gap(struct parser *parser) {
    parser->gap.last_line = parser->line;
    parser->gap.stub = buffer_text(&parser->stub);
    parser->gap.answer = buffer_text(&parser->answer);
    APPEND(parser->source->gaps, parser->gap);
    parser->gap = (struct gap){0};
}

static void add_stub_line(struct parser *parser, const char *line, const char *contents) {
    const int indent = contents[0] == '\0' ? 0 : (int)strspn(line, " \t");
    buffer_printf(&parser->stub, "%.*s%s\n", indent, line, contents + (contents[0] == ' '));
}

static bool parse_line(struct parser *parser, const char *line, struct error *error) {
    const char *trimmed = text_trim(line);
    const char *stub = text_after(trimmed, "//|");
    const bool is_end = text_equal(trimmed, "// END GAP");
    if (text_equal(trimmed, "// BEGIN GAP") || text_starts(trimmed, "// BEGIN GAP ")) {
        return begin_gap(parser, text_after(trimmed, "// BEGIN GAP"), error);
    }
    if ((is_end || stub != NULL) && parser->gap.first_line == 0) {
        return fail_here(error, parser, "`%s` is outside any gap.", is_end ? trimmed : "//|");
    }
    if (is_end) {
        end_gap(parser);
    } else if (stub != NULL) {
        add_stub_line(parser, line, stub);
    } else if (pattern_match("/[/*] *(begin|end)[ _-]*gap", text_lower(line), NULL)) {
        // Left as a comment, a misspelt marker would put the answer in the skeleton.
        return fail_here(error, parser,
                         "a marker is `// BEGIN GAP task` or `// END GAP`, alone on its line.");
    } else if (parser->gap.first_line != 0) {
        buffer_printf(&parser->answer, "%s\n", line);
    }
    return true;
}

bool gaps_parse(const char *text, const char *path, struct strings tasks,
                struct gapped_source *source, struct error *error) {
    *source = (struct gapped_source){.text = text};
    struct parser parser = {.path = path, .tasks = tasks, .source = source};
    const struct strings lines = text_lines(text);
    for (size_t i = 0; i < lines.count; i++) {
        parser.line = (int)i + 1;
        if (!parse_line(&parser, lines.items[i], error)) {
            return false;
        }
    }
    return parser.gap.first_line == 0 ||
           fail(error, "%s:%d: this gap has no `// END GAP`.", path, parser.gap.first_line);
}

static bool serves_any(const struct gap *gap, struct strings tasks) {
    for (size_t i = 0; i < gap->tasks.count; i++) {
        if (strings_have(tasks, gap->tasks.items[i])) {
            return true;
        }
    }
    return false;
}

static const char *fill(const struct gapped_source *source, struct strings tasks,
                        bool answers_all) {
    const struct strings lines = text_lines(source->text);
    struct buffer result = {0};
    size_t next = 0;
    for (int line = 1; line <= (int)lines.count; line++) {
        if (next < source->gaps.count && source->gaps.items[next].first_line == line) {
            const struct gap *gap = &source->gaps.items[next++];
            buffer_add(&result, answers_all || serves_any(gap, tasks) ? gap->answer : gap->stub);
            line = gap->last_line;
        } else {
            buffer_printf(&result, "%s\n", lines.items[line - 1]);
        }
    }
    return buffer_text(&result);
}

const char *gaps_fill(const struct gapped_source *source, struct strings tasks) {
    return fill(source, tasks, false);
}

const char *gaps_answered(const struct gapped_source *source) {
    return fill(source, (struct strings){0}, true);
}

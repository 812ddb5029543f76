#include "course/drill_copy.h"

#include <string.h>

#include "base/path.h"
#include "base/pattern.h"
#include "base/shuffle.h"

static const char *const INSTRUCTIONS[DRILL_KIND_COUNT] = {
    [DRILL_PREDICT] = "Without running the program, write its output at the end of the file.",
    [DRILL_FIX] = "The program has one fault. Find it, and repair it.",
    [DRILL_ORDER] = "Put the shuffled lines in order, and delete the one that does not belong.",
    [DRILL_WRITE] = "Write the code that is missing.",
};

// An empty line gets no spaces at its end.
static const char *with_margin(const char *margin, const char *text) {
    const struct strings lines = text_lines(text);
    struct buffer result = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const bool is_empty = text_is_empty(lines.items[i]);
        buffer_printf(&result, "%s%s\n", is_empty ? text_trim(margin) : margin, lines.items[i]);
    }
    return buffer_text(&result);
}

// Their indentation would give the order away.
static struct strings bare_lines(const char *code) {
    const struct strings lines = text_split(code, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] = text_trim(lines.items[i]);
    }
    return lines;
}

static const char *shuffled_lines(const struct drill *drill) {
    const struct gap *gap = &drill->program.gaps.items[0];
    struct strings lines = bare_lines(gap->answer);
    uint32_t state = shuffle_seed(drill->name);
    strings_shuffle(lines, &state);
    const size_t wrong_place = shuffle_pick(&state, lines.count);
    lines.items[wrong_place] = format("%s\n%s", text_trim(gap->stub), lines.items[wrong_place]);
    return with_margin(text_copy(gap->answer, strspn(gap->answer, " ")),
                       format("// The shuffled lines begin here.\n%s\n// They end here.\n",
                              strings_join(lines, "\n")));
}

static const char *code_to_answer_in(const struct drill *drill) {
    if (drill->kind == DRILL_PREDICT) {
        return format("%s\n%s goes on the lines below this one, as it would be printed.\n\n%s\n",
                      drill_answer(drill), PREDICTION_BEGINS, PREDICTION_ENDS);
    }
    if (drill->kind == DRILL_ORDER) {
        const struct drill shuffled = drill_with_stub(drill, shuffled_lines(drill));
        return drill_unanswered(&shuffled);
    }
    return drill_unanswered(drill);
}

const char *drill_copy(const struct drill *drill) {
    const char *top =
        format("%s\n\n%s\n%s\n\n(The drill %s, in format %d.)\n", drill->title,
               drill_statement(drill), drill_instruction(drill), drill->name, DRILL_FORMAT);
    return format("%s\n%s", with_margin("// ", top), code_to_answer_in(drill));
}

bool is_drill_copy(const char *path, const char *text) {
    struct strings parts;
    return text != NULL && text_has(text, "(The drill ") &&
           pattern_match("\n// \\(The drill ([a-z0-9-]+), in format", text, &parts) &&
           text_has(text_lower(path_name(path)), parts.items[1]);
}

const char *drill_statement(const struct drill *drill) {
    const char *input = drill->runs.items[0].input;
    return drill->kind != DRILL_PREDICT || text_is_empty(input)
               ? drill->question
               : format("%s\nIts input is\n\n%s", drill->question, with_margin("    ", input));
}

const char *drill_instruction(const struct drill *drill) {
    return drill->kind == DRILL_WRITE && text_is_empty(drill_unanswered(drill))
               ? "Write all of the program, below the question."
               : INSTRUCTIONS[drill->kind];
}

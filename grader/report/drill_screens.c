#include "report/drill_screens.h"

#include "base/display.h"
#include "course/drill_copy.h"
#include "explain/prediction_story.h"
#include "report/layout.h"

enum {
    RESULT_ROWS = STORY_ROWS - 2, // the steps after it take three lines, not one
    WARNING_ROWS = 10,
    CONTEXT_LINES = 3
};

struct drill_standing *practice_current(const struct practice *practice) {
    return &practice->drills.items[practice->current];
}

static const char *heading(const struct practice *practice) {
    struct buffer marks = {0};
    for (size_t i = 0; i < practice->drills.count; i++) {
        const bool is_done = practice->drills.items[i].verdict.status == STATUS_PASSED;
        buffer_add(&marks, is_done ? inked(INK_GREEN, "●") : "○");
    }
    return format("%s   drill %zu of %zu: %s  %s\n",
                  inked(INK_BOLD, exercise_label(practice->lesson)), practice->current + 1,
                  practice->drills.count, practice_current(practice)->drill.name,
                  buffer_text(&marks));
}

static void add_lines(struct buffer *screen, const char *margin, enum ink ink, const char *text) {
    const struct strings lines = text_lines(printable(text));
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(screen, "%s\n", inked(ink, format("%s%s", margin, lines.items[i])));
    }
}

static const char *reason(const struct drill *drill, const char *headline) {
    struct story story = {.headline = headline};
    APPEND(story.passages, (struct passage){PASSAGE_PROSE, NEED_MUCH, printable(drill->why)});
    return story_on_screen(&story, "✓", INK_GREEN, STORY_ROWS);
}

const char *drill_question_screen(const struct practice *practice) {
    const struct drill *drill = &practice_current(practice)->drill;
    struct buffer screen = {0};
    buffer_printf(&screen, "%s\n  %s\n\n", heading(practice),
                  inked(INK_BOLD, printable(drill->title)));
    add_lines(&screen, "  ", INK_PLAIN, drill_statement(drill));
    buffer_printf(&screen, "\n%s\nEdit %s\n", drill_instruction(drill),
                  inked(INK_CYAN, drill_copy_path(practice->lesson, drill->name)));
    return buffer_text(&screen);
}

static const char *pass_screen(const struct adviser *adviser,
                               const struct drill_standing *standing) {
    const char *screen = reason(&standing->drill, "Right");
    struct story story;
    if (!story_of_warning(adviser, standing->answer, &standing->verdict, &story)) {
        return screen;
    }
    return format("%s\n%s", screen, story_on_screen(&story, "!", INK_YELLOW, WARNING_ROWS));
}

// A drill has no task to name, and most have no input to show.
static struct story story_of_attempt(const struct adviser *adviser,
                                     const struct drill_standing *standing) {
    if (standing->drill.kind == DRILL_PREDICT && standing->answer.files.count > 0) {
        return story_of_prediction(&standing->prediction);
    }
    struct verdict verdict = standing->verdict;
    if (verdict.status != STATUS_FAILED) {
        return story_of_verdict(adviser, standing->answer, &verdict);
    }
    struct task_verdict task = *verdict_first_failure(&verdict);
    if (standing->drill.runs.count == 1 && text_is_empty(standing->drill.runs.items[0].input)) {
        task.failure.shown = "";
    }
    verdict.tasks.items = &task;
    struct story story = story_of_verdict(adviser, standing->answer, &verdict);
    story.headline = task.failure.cause == CAUSE_WRONG_ANSWER
                         ? "This is not yet what the question asks for"
                         : "The program went wrong as it ran";
    return story;
}

const char *drill_result_screen(const struct adviser *adviser, const struct practice *practice) {
    const struct drill_standing *standing = practice_current(practice);
    if (standing->verdict.status == STATUS_PASSED) {
        return format("%s\n%s", heading(practice), pass_screen(adviser, standing));
    }
    const struct story story = story_of_attempt(adviser, standing);
    return format("%s\n%s", heading(practice), story_on_screen(&story, "✗", INK_RED, RESULT_ROWS));
}

static bool is_near_gap(const struct gapped_source *program, int line) {
    for (size_t i = 0; i < program->gaps.count; i++) {
        const struct gap *gap = &program->gaps.items[i];
        if (line >= gap->first_line - CONTEXT_LINES && line <= gap->last_line + CONTEXT_LINES) {
            return true;
        }
    }
    return false;
}

// A line with - before it is the fault, and one with + is the learner's to write.
static const char *marked_answer(const struct drill *drill) {
    const struct gapped_source *program = &drill->program;
    const struct strings lines = text_lines(program->text);
    struct buffer listing = {0};
    size_t next = 0;
    for (int line = 1; line <= (int)lines.count; line++) {
        if (next < program->gaps.count && program->gaps.items[next].first_line == line) {
            const struct gap *gap = &program->gaps.items[next++];
            add_lines(&listing, "- ", INK_RED, drill->kind == DRILL_FIX ? gap->stub : "");
            add_lines(&listing, "+ ", INK_GREEN, gap->answer);
            line = gap->last_line;
        } else if (!is_near_gap(program, line)) {
            buffer_add(&listing, is_near_gap(program, line - 1) ? "  ⋮\n" : "");
        } else if (listing.size > 0 || !text_is_empty(lines.items[line - 1])) {
            add_lines(&listing, "  ", INK_PLAIN, format("%s\n", lines.items[line - 1]));
        }
    }
    const char *text = buffer_text(&listing);
    return text_ends(text, "\n  \n") ? text : format("%s\n", text);
}

const char *drill_answer_screen(const struct practice *practice) {
    const struct drill *drill = &practice_current(practice)->drill;
    struct buffer screen = {0};
    buffer_printf(&screen, "%s\n", heading(practice));
    if (drill->kind == DRILL_PREDICT) {
        add_lines(&screen, "      ", INK_GREEN, drill->runs.items[0].output);
        buffer_printf(&screen, "\n%s", reason(drill, "That is what it prints"));
    } else {
        buffer_printf(&screen, "%s%s", marked_answer(drill),
                      reason(drill, drill->kind == DRILL_FIX
                                        ? "One repair: take out the - lines, and put in the + lines"
                                        : "One answer is in the lines marked +"));
    }
    return buffer_text(&screen);
}

const char *drills_finished(const struct practice *practice) {
    const char *label = exercise_label(practice->lesson);
    return practice->drills.count == 0 ? format("Lesson %s has no drills.", label)
                                       : format("All the drills of lesson %s are done.", label);
}

const char *drill_next_steps(const struct drill_standing *standing) {
    const char *name = standing->drill.name;
    if (standing->verdict.status == STATUS_GRADER_ERROR) {
        return "Run `make doctor` to find out what this machine lacks.\n";
    }
    const enum prediction_outcome outcome = standing->prediction.outcome;
    const bool is_spoilt = standing->verdict.status == STATUS_REJECTED ||
                           standing->verdict.status == STATUS_MISSING ||
                           outcome == PREDICTION_NO_PLACE || outcome == PREDICTION_OTHER_PROGRAM;
    const char *edit = format("Edit %s\n", inked(INK_CYAN, standing->answer.origin));
    if (is_spoilt) {
        return format("%sA fresh copy: make reset DRILL=%s\n", edit, name);
    }
    const char *trace = standing->verdict.status == STATUS_FAILED
                            ? format("Step by step: make trace DRILL=%s\n", name)
                            : "";
    return format("%s%sThe answer:   make drill DRILL=%s ANSWER=yes\n", edit, trace, name);
}

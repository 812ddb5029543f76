#include "report/screens.h"

#include "base/display.h"
#include "classroom/score.h"
#include "explain/diagnosis.h"
#include "explain/remarks.h"
#include "explain/unset_note.h"
#include "report/layout.h"

enum {
    BAR_WIDTH = 28,
    MOST_MARKS = 30,
    MAP_COLUMN = 39,
    MAP_NOTE = 8,
    PASS_ROWS = 4,
    FEWEST_ROWS = 12,
    REMARK_WIDTH = SCREEN_COLUMNS - 3,
};

static const char *task_marks(const struct verdict *verdict) {
    struct buffer marks = {0};
    for (size_t i = 0; i < verdict->tasks.count && verdict->tasks.count <= MOST_MARKS; i++) {
        buffer_add(&marks, verdict->tasks.items[i].passed ? inked(INK_GREEN, "●") : "○");
    }
    return buffer_text(&marks);
}

static const char *heading(const struct standing *standing) {
    const struct exercise *exercise = standing->answer.exercise;
    const char *name = inked(INK_BOLD, exercise_label(exercise));
    if (standing->verdict.tasks.count == 0) {
        return name;
    }
    return format("%s   %zu of %s  %s", name, verdict_passed_count(&standing->verdict),
                  counted(exercise->tasks.count, "task"), task_marks(&standing->verdict));
}

const char *remark_on_screen(const char *remark) {
    return remark == NULL ? ""
                          : format("\n%s %s\n", inked(INK_YELLOW, "!"),
                                   strings_join(text_wrap(remark, REMARK_WIDTH), "\n  "));
}

static const char *notices(const struct standing *standing) {
    const struct answer answer = standing->answer;
    const bool has_passed = standing->verdict.status == STATUS_PASSED;
    return format("%s%s%s%s", remark_on_screen(remark_on_main(answer, &standing->verdict)),
                  remark_on_screen(has_passed ? remark_on_style(answer) : NULL),
                  remark_on_screen(remark_on_advice(answer, &standing->verdict)),
                  standing->edits == NULL ? "" : format("\n%s", standing->edits));
}

static const char *pass_screen(const struct adviser *adviser, const struct standing *standing,
                               size_t rows) {
    const struct verdict *verdict = &standing->verdict;
    const struct exercise *exercise = standing->answer.exercise;
    struct buffer text = {0};
    buffer_printf(&text, "%s Passed, with %g of %d points.\n", inked(INK_GREEN, "✓"),
                  verdict_score(verdict, exercise), exercise->weight);
    if (!verdict->is_formatted && exercise->style_points > 0 &&
        remark_on_style(standing->answer) == NULL) {
        buffer_printf(&text,
                      "  The rest are for tidy layout, which one command gives you:\n"
                      "  make format LESSON=%s\n",
                      exercise_short_name(exercise));
    }
    const char *note = unset_note(verdict->unset_check);
    if (note != NULL) {
        buffer_printf(&text, "  %s\n", strings_join(text_wrap(note, SCREEN_COLUMNS - 4), "\n  "));
    }
    struct story story;
    if (story_of_warning(adviser, standing->answer, verdict, &story)) {
        buffer_printf(&text, "\n%s", story_on_screen(&story, "!", INK_YELLOW, rows - PASS_ROWS));
    }
    return buffer_text(&text);
}

const char *standing_screen(const struct adviser *adviser, const struct standing *standing) {
    const char *after = notices(standing);
    const size_t taken = text_occurrences(after, "\n");
    const size_t rows = taken + FEWEST_ROWS < STORY_ROWS ? STORY_ROWS - taken : FEWEST_ROWS;
    if (standing->verdict.status == STATUS_PASSED) {
        return format("%s\n\n%s%s", heading(standing), pass_screen(adviser, standing, rows), after);
    }
    const struct story story = story_of_verdict(adviser, standing->answer, &standing->verdict);
    return format("%s\n\n%s%s", heading(standing), story_on_screen(&story, "✗", INK_RED, rows),
                  after);
}

static const char *next_step_in_assignment(const struct standing *standing) {
    const struct exercise *assignment = standing->answer.exercise;
    const char *folder = inked(INK_CYAN, format("%s/", exercise_starter_path(assignment)));
    struct sources skeleton;
    struct error unreadable;
    if (standing->verdict.status == STATUS_PASSED) {
        return format("Hand it in: make submit LESSONS=%s", assignment->id);
    }
    if (standing->verdict.status != STATUS_MISSING) {
        return format("Edit the files in %s", folder);
    }
    return exercise_skeleton_files(assignment, &skeleton, &unreadable) && skeleton.count > 0
               ? format("`make reset LESSON=%s` gives you a skeleton.", assignment->id)
               : format("Write your program in %s. The files may have any names.", folder);
}

const char *next_step(const struct standing *standing, const char *choice) {
    const struct exercise *exercise = standing->answer.exercise;
    const char *path = inked(INK_CYAN, exercise_starter_path(exercise));
    if (standing->verdict.status == STATUS_GRADER_ERROR) {
        return "Run `make doctor` to find out what this machine lacks.";
    }
    if (exercise->kind == EXERCISE_ASSIGNMENT) {
        return next_step_in_assignment(standing);
    }
    if (standing->verdict.status == STATUS_MISSING) {
        return format("`make reset%s` gives you a fresh skeleton.", choice);
    }
    if (standing->verdict.status == STATUS_PASSED) {
        return exercise_has_solution(exercise)
                   ? format("Compare notes: make solution LESSON=%s · go on: make",
                            exercise_short_name(exercise))
                   : "Go on: make";
    }
    if (standing->unfinished != NULL) {
        return format("Finish lesson %s first: this one calls your code from it.",
                      exercise_label(standing->unfinished));
    }
    if (standing->is_untouched) {
        return format("make read%s, then edit %s", choice, path);
    }
    return format("Edit %s · stuck? make hint%s", path, choice);
}

const char *pass_reminder(const struct exercise *exercise, const struct verdict *verdict) {
    struct buffer text = {0};
    buffer_printf(&text, "%s You have passed %s, with %g of %d points.\n", inked(INK_GREEN, "✓"),
                  exercise_label(exercise), verdict_score(verdict, exercise), exercise->weight);
    if (!verdict->is_formatted && exercise->style_points > 0) {
        buffer_add(&text, "  make format     tidies your code, which earns the rest\n");
    }
    if (warning_to_show(verdict->diagnostics) != NULL) {
        buffer_printf(&text, "  make check LESSON=%s shows a warning from the compiler\n",
                      exercise_short_name(exercise));
    }
    if (exercise_has_solution(exercise)) {
        buffer_add(&text,
                   "  make solution   shows the course's answer, and why it is written so\n");
    }
    return buffer_text(&text);
}

const char *progress_line(const struct course *course, const struct verdict verdicts[]) {
    size_t passed = 0;
    for (size_t i = 0; i < course->lessons.count; i++) {
        passed += verdicts[i].status == STATUS_PASSED;
    }
    return format("%s  %zu of %s passed", bar(passed, course->lessons.count, BAR_WIDTH), passed,
                  counted(course->lessons.count, "lesson"));
}

static const char *map_entry(const struct exercise *exercise, const struct verdict *verdict,
                             struct drill_count drills, bool is_current) {
    const char *mark = inked(INK_YELLOW, "…");
    const char *note = exercise->is_optional ? "optional" : "";
    if (verdict->status == STATUS_PASSED) {
        mark = inked(INK_GREEN, "✓");
        note = verdict->is_formatted ? "" : "untidy";
    } else if (verdict->status == STATUS_FAILED) {
        note = format("%zu of %zu", verdict_passed_count(verdict), exercise->tasks.count);
    } else if (verdict->status == STATUS_NOT_STARTED) {
        mark = inked(INK_DIM, "·");
    } else {
        note = text_replace(status_name(verdict->status), "_", " ");
    }
    if (drills.total > 0 && text_width(note) <= MAP_NOTE) {
        note = format("%2zu/%-2zu %s", drills.done, drills.total, note);
    }
    const char *words =
        text_fit(format("%-20s %s", exercise_label(exercise), note), MAP_COLUMN - 4);
    return format("%s %s %s", is_current ? inked(INK_CYAN, "→") : " ", mark,
                  inked(is_current ? INK_BOLD : INK_PLAIN, words));
}

static const char *drill_total(const struct course *course, const struct drill_count drills[]) {
    struct drill_count all = {0};
    for (size_t i = 0; i < course->lessons.count; i++) {
        all.done += drills[i].done;
        all.total += drills[i].total;
    }
    return all.total == 0 ? "" : format(", %zu/%zu drills done", all.done, all.total);
}

const char *course_map(const struct course *course, const struct verdict verdicts[],
                       const struct drill_count drills[], const struct exercise *current) {
    // Two columns, which part at the first new part past a third of the lessons.
    struct strings columns[2] = {0};
    struct strings *column = &columns[0];
    const struct exercises exercises = course->lessons;
    for (size_t i = 0; i < exercises.count; i++) {
        const struct exercise *exercise = exercises.items[i];
        if (i == 0 || !text_equal(exercise->part, exercises.items[i - 1]->part)) {
            column = 3 * i > exercises.count ? &columns[1] : column;
            if (column->count > 0) {
                APPEND(*column, text_fit("", MAP_COLUMN));
            }
            APPEND(*column, inked(INK_BOLD, text_fit(printable_line(exercise->part), MAP_COLUMN)));
        }
        APPEND(*column, map_entry(exercise, &verdicts[i], drills[i], exercise == current));
    }
    struct buffer map = {0};
    buffer_printf(&map, "%s%s\n\n", progress_line(course, verdicts), drill_total(course, drills));
    for (size_t row = 0; row < columns[0].count || row < columns[1].count; row++) {
        buffer_printf(&map, "%s%s\n",
                      row < columns[0].count ? columns[0].items[row] : text_fit("", MAP_COLUMN),
                      row < columns[1].count ? columns[1].items[row] : "");
    }
    return buffer_text(&map);
}

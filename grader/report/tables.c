#include "report/tables.h"

#include <string.h>

#include "base/display.h"
#include "classroom/statistics.h"
#include "report/messages.h"
#include "report/terminal.h"

enum {
    LESSON_WIDTH = 20,
    NOTE_WIDTH = 30,
    NAME_WIDTH = 28,
    MOST_ROWS = 40,
    MOST_LESSON_COLUMNS = 5
};

static enum ink status_ink(enum status status) {
    if (status == STATUS_PASSED) {
        return INK_GREEN;
    }
    if (status == STATUS_NOT_STARTED || status == STATUS_MISSING) {
        return INK_DIM;
    }
    return status == STATUS_FAILED ? INK_YELLOW : INK_RED;
}

static const char *first_trouble(const struct verdict *verdict) {
    const struct task_verdict *task = verdict_first_failure(verdict);
    if (task != NULL) {
        return format("%s: %s", task->id, text_replace(cause_name(task->failure.cause), "_", " "));
    }
    if (verdict->status == STATUS_COMPILE_ERROR) {
        const struct diagnostic *first = diagnostics_first(verdict->diagnostics);
        return format("line %d: %s", first->line, first->message);
    }
    return verdict->status == STATUS_PASSED && !verdict->is_formatted ? "untidy: make format" : "";
}

const char *listed_under(const char *heading, struct strings lines) {
    struct buffer text = {0};
    if (lines.count > 0) {
        buffer_printf(&text, "\n%s\n", inked(INK_BOLD, heading));
    }
    for (size_t i = 0; i < lines.count; i++) {
        const struct region region = region_open();
        const struct strings wrapped =
            text_wrap(printable_line(lines.items[i]), SCREEN_COLUMNS - 5);
        buffer_printf(&text, "  %s\n", region_keep(region, strings_join(wrapped, "\n    ")));
    }
    return buffer_text(&text);
}

static const char *total_text(const struct grades *grades, const struct student *student) {
    return student_is_graded(grades, student) ? score_text(student_score(grades, student)) : "?";
}

const char *learner_table(const struct grades *grades) {
    const struct student *student = &grades->students.items[0];
    const struct paper paper = student_paper(grades, student);
    struct buffer text = {0};
    buffer_printf(&text, "%s\n",
                  inked(INK_BOLD, format("%-*s %-13s %5s %6s", LESSON_WIDTH, "Lesson", "Status",
                                         "Tasks", "Score")));
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct exercise *exercise = grades->exercises.items[i];
        const struct verdict *verdict = &paper.verdicts[i];
        const bool is_known = verdict->status != STATUS_GRADER_ERROR;
        const char *row = format(
            "%s %s %3s/%zu %6s  %s", text_fit(exercise_label(exercise), LESSON_WIDTH),
            inked(status_ink(verdict->status), format("%-13s", status_words(verdict->status))),
            is_known ? format("%zu", verdict_passed_count(verdict)) : "?", exercise->tasks.count,
            is_known ? score_text(student->marks[i].score) : "?",
            text_clip(first_trouble(verdict), NOTE_WIDTH));
        buffer_printf(&text, "%s\n", text_trim(row));
    }
    buffer_printf(&text, "%s\n%s",
                  inked(INK_BOLD, format("%-*s %26s of %d", LESSON_WIDTH, "Total",
                                         total_text(grades, student), grades_max(grades))),
                  listed_under("Notes", student_remarks(grades, student)));
    return buffer_text(&text);
}

static const char *lesson_cell(const struct mark *mark) {
    static const char *const SHORT_WORDS[STATUS_COUNT] = {[STATUS_MISSING] = "-",
                                                          [STATUS_COMPILE_ERROR] = "error",
                                                          [STATUS_REJECTED] = "reject",
                                                          [STATUS_GRADER_ERROR] = "?"};
    const enum status status = mark->status;
    const char *words = SHORT_WORDS[status] != NULL ? SHORT_WORDS[status] : score_text(mark->score);
    return inked(status_ink(status), format(" %6s", words));
}

static void add_student_rows(struct buffer *text, const struct grades *grades) {
    const size_t columns =
        grades->exercises.count <= MOST_LESSON_COLUMNS ? grades->exercises.count : 0;
    struct buffer heading = {0};
    buffer_add(&heading, text_fit("Student", NAME_WIDTH));
    for (size_t i = 0; i < columns; i++) {
        buffer_printf(&heading, " %6.6s", exercise_short_name(grades->exercises.items[i]));
    }
    buffer_printf(text, "%s\n", inked(INK_BOLD, format("%s    Total", heading.data)));
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        buffer_add(text, text_fit(printable_line(student->name), NAME_WIDTH));
        for (size_t j = 0; j < columns; j++) {
            buffer_add(text, lesson_cell(&student->marks[j]));
        }
        buffer_printf(text, " %8s%s\n", total_text(grades, student),
                      student_is_late(student) ? "  late" : "");
    }
    buffer_add(text, "\n");
}

const char *class_table(const struct grades *grades, const struct gradebook *gradebook) {
    struct buffer text = {0};
    const char *doubts = listed_under("Check whose work this is", grades_doubts(grades));
    if (!text_is_empty(doubts)) {
        buffer_printf(&text, "%s\n", doubts + strlen("\n"));
    }
    if (grades->students.count <= MOST_ROWS) {
        add_student_rows(&text, grades);
    }
    struct strings remarks = {0};
    struct strings absent = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        const char *own = student_remarks_text(grades, student);
        if (student->submission == NULL) {
            APPEND(absent, who(student->name, student->id));
        } else if (!text_is_empty(own)) {
            APPEND(remarks, format("%s: %s", who(student->name, student->id), own));
        }
    }
    const struct score_figures scores = score_figures(grades);
    buffer_printf(&text, "%s graded, %zu late. The mean is %s of %d.\n%s%s%s%s%s",
                  counted(scores.count, "student"), scores.late,
                  scores.count == 0 ? "?" : score_text(scores.mean), grades_max(grades),
                  listed_under("On the roster, but handed nothing in", absent),
                  listed_under("Worth a look", remarks),
                  listed_under("Could not be placed", grades->class->unplaced),
                  listed_under("Grades that the import will replace", gradebook->replaced),
                  listed_under("Before you import", gradebook->warnings));
    return buffer_text(&text);
}

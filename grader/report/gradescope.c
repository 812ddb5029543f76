// A task with hidden tests has two rows. The one with the points stays hidden
// until grades are published; the other, worth nothing, shows how the visible
// tests went.
#include "base/file.h"
#include "base/json.h"
#include "base/pattern.h"
#include "explain/remarks.h"
#include "report/messages.h"
#include "report/platforms.h"
#include "runner/order.h"

struct sheet {
    const struct grades *grades;
    struct answer answer;
    const struct verdict *verdict;
    json_t *rows;
};

static void add_row(const struct sheet *sheet, const char *name, bool passed, double score,
                    double max, const char *output, bool is_hidden) {
    json_t *row = json_pack(
        "{ss ss ss ss ss}", "name", format("%s: %s", exercise_label(sheet->answer.exercise), name),
        "name_format", "text", "status", passed ? "passed" : "failed", "output_format", "text",
        "visibility", is_hidden ? "after_published" : "visible");
    json_put_number(row, "score", score);
    json_put_number(row, "max_score", max);
    json_put_text(row, "output", output);
    json_array_append_new(sheet->rows, row);
}

// Whether the task has a case or a test that is hidden; or else one that is not.
static bool has_test(const struct exercise *exercise, const char *task, bool is_hidden) {
    for (size_t i = 0; i < exercise->cases.count; i++) {
        if (text_equal(exercise->cases.items[i].task, task) &&
            exercise->cases.items[i].is_hidden == is_hidden) {
            return true;
        }
    }
    const struct strings paths = exercise_test_files(exercise);
    for (size_t i = 0; i < paths.count; i++) {
        struct error error;
        const char *text = file_read_text(paths.items[i], &error);
        if (is_hidden_file(paths.items[i]) == is_hidden && text != NULL &&
            pattern_match(format("[(,][ \n]*%s[ \n]*,", task), text, NULL)) {
            return true;
        }
    }
    return false;
}

// Returns whether the task has hidden tests.
static bool add_task(const struct sheet *sheet, const char *id, double worth) {
    const struct task_verdict *task = verdict_task(sheet->verdict, id);
    const bool passed = task != NULL && task->passed;
    const char *output = "";
    if (task == NULL) {
        output = verdict_message(sheet->grades, sheet->answer, sheet->verdict);
    } else if (!passed) {
        output = task_message(sheet->grades, sheet->answer, sheet->verdict, task, true);
    }
    const bool is_hidden = has_test(sheet->answer.exercise, id, true);
    if (is_hidden && has_test(sheet->answer.exercise, id, false)) {
        const bool looks_passed = passed || (task != NULL && task->failure.is_hidden);
        add_row(sheet, format("%s, the visible tests", id), looks_passed, 0, 0,
                looks_passed ? "" : output, false);
    }
    add_row(sheet, id, passed, passed ? worth : 0, worth, output, is_hidden);
    return is_hidden;
}

static void add_lesson(const struct sheet *sheet) {
    const struct exercise *exercise = sheet->answer.exercise;
    bool has_hidden = false;
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        const char *task = exercise->tasks.items[i].id;
        has_hidden = add_task(sheet, task, task_worth(exercise, task)) || has_hidden;
    }
    // Style's score grows with the tasks passed, so it would give a hidden result away.
    const bool is_formatted = sheet->verdict->is_formatted;
    const char *remark = remark_on_style(sheet->answer);
    if (style_worth(exercise) > 0) {
        add_row(sheet, "style", is_formatted, style_score(sheet->verdict, exercise),
                style_worth(exercise),
                is_formatted || sheet->verdict->tasks.count == 0
                    ? "Style points grow with the tasks that you pass."
                : remark != NULL ? remark
                                 : "clang-format would change this file. Run make format.",
                has_hidden);
    }
}

const char *gradescope_json(const struct grades *grades, const struct student *student) {
    const struct paper paper = student_paper(grades, student);
    json_t *rows = json_array();
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct sheet sheet = {grades, paper.answers[i], &paper.verdicts[i], rows};
        add_lesson(&sheet);
    }
    // The top-level output would otherwise be rendered as HTML.
    json_t *results = json_pack("{ss ss ss so}", "output_format", "text", "test_output_format",
                                "text", "stdout_visibility", "hidden", "tests", rows);
    json_put_number(results, "score", student_score(grades, student));
    json_put_text(results, "output", strings_join(student_remarks(grades, student), "\n"));
    return json_to_text(results);
}

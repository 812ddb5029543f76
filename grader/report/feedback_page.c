#include "report/layout.h"
#include "report/markup.h"
#include "report/pages.h"
#include "report/messages.h"

static bool is_pointed_at(const struct verdict *verdict, int line) {
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];

        if (!task->passed && !task->failure.is_hidden &&
            finding_place(&task->failure.finding).line == line) {
            return true;
        }
    }
    const struct diagnostic *first = diagnostics_first(verdict->diagnostics);
    return first != NULL && first->line == line;
}

static void add_code(struct buffer *html, struct answer answer, const struct verdict *verdict) {
    if (answer.files.count == 0 || verdict->status == STATUS_REJECTED) {
        return;
    }
    buffer_printf(
        html, "<details%s><summary>Your code: %s</summary><pre class=\"code\">",
        verdict->status == STATUS_PASSED || verdict->status == STATUS_NOT_STARTED ? "" : " open",
        escaped(answer.origin));
    const struct strings lines = text_lines(answer_text(answer));
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(html, "<span%s>%s\n</span>",
                      is_pointed_at(verdict, (int)i + 1) ? " class=\"marked\"" : "",
                      escaped(lines.items[i]));
    }
    buffer_add(html, "</pre></details>\n");
}

static void add_item(struct buffer *html, const char *kind, const char *title, const char *story) {
    buffer_printf(html, "<li class=\"%s\">%s", kind, escaped(title));
    if (story != NULL) {
        buffer_printf(html, "<pre>%s</pre>", escaped(story));
    }
    buffer_add(html, "</li>\n");
}

static void add_findings(struct buffer *html, const struct grades *grades, struct answer answer,
                         const struct verdict *verdict) {
    if (verdict->tasks.count == 0) {
        add_item(html, "bad", status_words(verdict->status),
                 verdict_message(grades, answer, verdict));
        return;
    }
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        add_item(html, task->passed ? "good" : "bad", task->id,
                 task->passed ? NULL : task_message(grades, answer, verdict, task, true));
    }
    if (answer.exercise->style_points > 0) {
        add_item(html, verdict->is_formatted ? "good" : "bad", "style",
                 verdict->is_formatted ? NULL
                                       : "clang-format would change this file. Run make format.");
    }
    const struct diagnostic *warning = diagnostics_first(verdict->diagnostics);
    if (warning != NULL) {
        const struct story story = story_of_diagnostic(grades->adviser, answer, warning);
        add_item(html, "note", "warning", story_in_full(&story));
    }
}

static void add_lesson(struct buffer *html, const struct grades *grades,
                       const struct student *student, size_t index) {
    const struct exercise *exercise = grades->exercises.items[index];
    const struct verdict *verdict = &student->verdicts[index];
    const struct answer answer = student_answer(grades, student, index);
    const char *score =
        verdict->status == STATUS_GRADER_ERROR
            ? "not graded"
            : format("%s of %d", score_text(student_exercise_score(grades, student, index)),
                     exercise->weight);
    buffer_printf(html, "<section><h2>%s <small>%s</small></h2>\n<ul class=\"tasks\">\n",
                  escaped(exercise_heading(exercise)), score);
    add_findings(html, grades, answer, verdict);
    buffer_add(html, "</ul>\n");
    add_code(html, answer, verdict);
    buffer_add(html, "</section>\n");
}

const char *feedback_page(const struct grades *grades, const struct student *student,
                          struct error *error) {
    const char *template = template_read("feedback.html", error);
    const char *style = template_read("style.css", error);
    if (template == NULL || style == NULL) {
        return NULL;
    }
    struct buffer exercises = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        add_lesson(&exercises, grades, student, i);
    }
    struct buffer notes = {0};
    for (size_t i = 0; i < student->selection.notes.count; i++) {
        add_item(&notes, "note", student->selection.notes.items[i], NULL);
    }
    const char *score =
        student_is_graded(grades, student)
            ? format("%s of %d", score_text(student_score(grades, student)), grades_max(grades))
            : "Not fully graded";
    return template_fill(
        template, STRINGS("style", style, "course", escaped(grades->checker->course->title),
                          "title", grades_title(grades), "name", escaped(student->name), "score",
                          score, "late", student_is_late(student) ? " · handed in late" : "",
                          "notes", buffer_text(&notes), "lessons", buffer_text(&exercises)));
}

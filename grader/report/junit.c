#include "report/markup.h"
#include "report/messages.h"
#include "report/platforms.h"

// The element that says why a task has not passed, or "".
static const char *outcome(const struct grades *grades, struct answer answer,
                           const struct verdict *verdict, const char *id) {
    const struct task_verdict *task = verdict_task(verdict, id);
    if (task != NULL) {
        return task->passed ? ""
                            : format("<failure type=\"%s\" message=\"%s\">%s</failure>",
                                     cause_name(task->failure.cause), escaped(task->failure.title),
                                     escaped(task_message(grades, answer, verdict, task, false)));
    }
    if (verdict->status == STATUS_NOT_STARTED) {
        return "<skipped message=\"not started\"/>";
    }
    const char *element = verdict->status == STATUS_GRADER_ERROR ? "error" : "failure";
    return format("<%s type=\"%s\" message=\"%s\">%s</%s>", element, status_name(verdict->status),
                  status_words(verdict->status), escaped(verdict_message(grades, answer, verdict)),
                  element);
}

static const char *suite(const struct grades *grades, const struct paper *paper, size_t index) {
    const struct exercise *exercise = grades->exercises.items[index];
    const struct answer answer = paper->answers[index];
    // Viewers merge cases of the same name, so the student is part of it.
    const char *name = escaped(format("%s.%s", paper->student->id, exercise->id));
    struct buffer cases = {0};
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        const char *id = exercise->tasks.items[i].id;
        buffer_printf(
            &cases, "    <testcase classname=\"%s\" name=\"%s\" file=\"%s\">%s</testcase>\n", name,
            id, escaped(answer.origin), outcome(grades, answer, &paper->verdicts[index], id));
    }
    const char *text = buffer_text(&cases);
    return format("  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" "
                  "skipped=\"%zu\">\n%s  </testsuite>\n",
                  name, exercise->tasks.count, text_occurrences(text, "<failure "),
                  text_occurrences(text, "<error "), text_occurrences(text, "<skipped "), text);
}

void junit_print(FILE *file, const struct grades *grades) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", file);
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct region region = region_open();
        const struct paper paper = student_paper(grades, &grades->students.items[i]);
        for (size_t j = 0; j < grades->exercises.count; j++) {
            fputs(suite(grades, &paper, j), file);
        }
        region_release(region);
    }
    fputs("</testsuites>\n", file);
}

#include "report/messages.h"

#include "report/layout.h"

const char *task_message(const struct grades *grades, struct answer answer,
                         const struct verdict *verdict, const struct task_verdict *task,
                         bool is_for_student) {
    if (is_for_student && task->failure.is_hidden) {
        return format("%s: a hidden test failed (%s).\n", task->id,
                      text_replace(cause_name(task->failure.cause), "_", " "));
    }
    const struct story story =
        story_of_failure(grades->adviser, answer, task->id, &task->failure, verdict->diagnostics);
    return story_in_full(&story);
}

const char *verdict_message(const struct grades *grades, struct answer answer,
                            const struct verdict *verdict) {
    if (verdict->status != STATUS_COMPILE_ERROR) {
        return verdict->message;
    }
    const struct story story = story_of_verdict(grades->adviser, answer, verdict);
    return story_in_full(&story);
}

const char *explanation_id(const struct grades *grades, struct answer answer,
                           const struct verdict *verdict, const struct task_verdict *task) {
    if (verdict->status != STATUS_FAILED && verdict->status != STATUS_COMPILE_ERROR) {
        return NULL;
    }
    const struct story story = task == NULL
                                   ? story_of_verdict(grades->adviser, answer, verdict)
                                   : story_of_failure(grades->adviser, answer, task->id,
                                                      &task->failure, verdict->diagnostics);
    return card_id(story.card);
}

const char *status_words(enum status status) {
    return text_replace(status_name(status), "_", " ");
}

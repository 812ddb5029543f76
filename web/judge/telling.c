#include "telling.h"

#include "classroom/score.h"
#include "explain/remarks.h"
#include "explain/unset_note.h"
#include "judging.h"
#include "reply.h"

static const char *const PASSAGE_KINDS[] = {
    [PASSAGE_PROSE] = "prose", [PASSAGE_PICTURE] = "picture", [PASSAGE_CODE] = "code"};

static const char *story_text(const struct story *story) {
    if (story == NULL) {
        return "";
    }
    struct strings passages = {0};
    for (size_t i = 0; i < story->passages.count; i++) {
        const struct passage *passage = &story->passages.items[i];
        APPEND(passages, OBJECT("kind", reply_text(PASSAGE_KINDS[passage->kind]), "text",
                                reply_text(passage->text)));
    }
    return OBJECT("headline", reply_text(story->headline), "passages", reply_array(passages),
                  "card", reply_text(story->card == NULL ? NULL : story->card->name));
}

static void add_mark(struct strings *marks, struct answer answer, struct diagnostic mark) {
    if (mark.line > 0 && sources_find(answer.files, mark.file) != NULL) {
        APPEND(*marks, OBJECT("path", reply_text(mark.file), "line", reply_number(mark.line),
                              "column", reply_number(mark.column), "severity",
                              reply_text(mark.is_error ? "error" : "warning"), "message",
                              reply_text(mark.message)));
    }
}

// A failure is marked with the first words that its story has for it.
static const char *first_prose(const struct story *story) {
    for (size_t i = 0; i < story->passages.count; i++) {
        if (story->passages.items[i].kind == PASSAGE_PROSE) {
            return story->passages.items[i].text;
        }
    }
    return story->headline;
}

// `failure` may be NULL.
static const char *marks_text(struct answer answer, struct diagnostics diagnostics,
                              const struct failure *failure, const struct story *story) {
    struct strings marks = {0};
    if (failure != NULL && story != NULL) {
        const struct place place = finding_place(&failure->finding);
        add_mark(&marks, answer,
                 (struct diagnostic){.is_error = true,
                                     .file = place.file,
                                     .line = place.line,
                                     .message = first_prose(story)});
    }
    for (size_t i = 0; i < diagnostics.count; i++) {
        add_mark(&marks, answer, diagnostics.items[i]);
    }
    return reply_array(marks);
}

static const char *notices_text(struct answer answer, const struct verdict *verdict) {
    const bool has_passed = verdict->status == STATUS_PASSED;
    const char *const remarks[] = {
        remark_on_main(answer, verdict),
        has_passed ? remark_on_style(answer) : NULL,
        remark_on_advice(answer, verdict),
        has_passed ? unset_note(verdict->unset_check) : NULL,
    };
    struct strings notices = {0};
    for (size_t i = 0; i < COUNT(remarks); i++) {
        if (remarks[i] != NULL) {
            APPEND(notices, remarks[i]);
        }
    }
    return reply_texts(notices);
}

const char *tell_report(struct answer answer, const struct verdict *verdict,
                        const struct story *story) {
    struct strings tasks = {0};
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        APPEND(tasks,
               OBJECT("id", reply_text(task->id), "passed", reply_bool(task->passed), "cause",
                      reply_text(task->passed ? NULL : cause_name(task->failure.cause))));
    }
    const struct task_verdict *failed = verdict_first_failure(verdict);
    return OBJECT(
        "status", reply_text(status_name(verdict->status)), "tasks", reply_array(tasks), "score",
        reply_number(verdict_score(verdict, answer.exercise)), "tidy",
        reply_bool(verdict->is_formatted), "story", story_text(story), "notices",
        notices_text(answer, verdict), "marks",
        marks_text(answer, verdict->diagnostics, failed == NULL ? NULL : &failed->failure, story));
}

const char *tell_verdict(const struct adviser *adviser, struct answer answer,
                         const struct verdict *verdict) {
    struct story story;
    if (verdict->status != STATUS_PASSED) {
        story = story_of_verdict(adviser, answer, verdict);
    } else if (!story_of_warning(adviser, answer, verdict, &story)) {
        return tell_report(answer, verdict, NULL);
    }
    return tell_report(answer, verdict, &story);
}

const char *tell_ending(const struct adviser *adviser, struct answer answer,
                        const struct results *results) {
    const struct diagnostics diagnostics = results->diagnostics;
    struct failure failure;
    const bool has_failed =
        failure_of_program(results, adviser->course->unset_values, answer.files, &failure);
    struct story story = {.headline = "The program could not be built"};
    if (has_failed) {
        story = story_of_failure(adviser, answer, "The program has a fault", &failure, diagnostics);
    } else if (results->was_built) {
        const bool has_remark = story_of_remark(adviser, answer, diagnostics, &story);
        return OBJECT("remark", story_text(has_remark ? &story : NULL), "marks",
                      marks_text(answer, diagnostics, NULL, NULL));
    } else if (diagnostics.count > 0) {
        story = story_of_diagnostic(adviser, answer, diagnostics_first(diagnostics));
    }
    return OBJECT("story", story_text(&story), "marks",
                  marks_text(answer, diagnostics, has_failed ? &failure : NULL, &story));
}

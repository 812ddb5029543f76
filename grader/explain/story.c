#include "explain/story.h"

#include "base/display.h"
#include "explain/diagnosis.h"
#include "explain/excerpt.h"
#include "explain/values_story.h"

enum {
    PRINTED_LINES = 3
};

void story_add(struct story *story, enum passage_kind kind, enum need need, const char *text) {
    if (!text_is_empty(text_trim(text))) {
        APPEND(story->passages, (struct passage){kind, need, text});
    }
}

static void add_place(struct story *story, struct answer answer, const char *label,
                      struct place place) {
    const struct source *file = sources_find(answer.files, place.file);
    if (file != NULL && place.line > 0) {
        story_add(story, PASSAGE_CODE, NEED_MUCH,
                  format("%s%s", label, excerpt(file, 0, place.line, 0)));
    }
}

static const char *origin_label(enum finding_kind kind) {
    if (kind == FINDING_MISSING_RETURN) {
        return "the function begins at ";
    }
    return kind == FINDING_UNSET_VARIABLE ? "declared at " : "allocated at ";
}

static void add_finding(struct story *story, const struct adviser *adviser, struct answer answer,
                        const struct failure *failure) {
    const struct finding *finding = &failure->finding;
    const char *code =
        source_line(sources_find(answer.files, finding->fault.file), finding->fault.line);
    const bool has_line = finding->fault.line > 0 || finding->allocated.line > 0;
    const struct advice advice = advise_on_finding(adviser, finding, code);
    story->card = advice.card;
    add_place(story, answer, "", finding->fault);
    if (finding->freed.line > 0) {
        add_place(story, answer, "freed at ", finding->freed);
    } else {
        add_place(story, answer, origin_label(finding->kind), finding->allocated);
    }
    story_add(story, PASSAGE_PICTURE, NEED_MUCH, sighting_values(&failure->sighting));
    story_add(story, PASSAGE_PROSE, NEED_MUCH, sighting_index(&failure->sighting));
    story_add(story, PASSAGE_PROSE, NEED_MUCH,
              advice.card != NULL
                  ? advice.text
                  : format("The run was stopped: %s.",
                           finding->name != NULL ? finding->name : finding_name(finding->kind)));
    if (!has_line && finding->freed.line == 0 && finding->access != ACCESS_UNKNOWN) {
        story_add(
            story, PASSAGE_PROSE, NEED_SOME,
            "It happened outside your file, in code that used what you had returned or stored.");
    }
}

static void add_diagnosis(struct story *story, const struct diagnosis *diagnosis) {
    const struct slip slip = diagnosis->advice.slip;
    story_add(story, PASSAGE_CODE, NEED_MUCH, excerpt(diagnosis->file, 0, slip.line, 0));
    if (diagnosis->warning != NULL) {
        story_add(story, PASSAGE_PROSE, diagnosis->advice.card == NULL ? NEED_MUCH : NEED_LITTLE,
                  format("warning: %s", compilers_words(diagnosis->warning)));
    }
    story_add(story, PASSAGE_PROSE, NEED_MUCH, diagnosis->advice.text);
    if (story->card == NULL) {
        story->card = diagnosis->advice.card;
    }
}

static void add_printed(struct story *story, const char *printed) {
    const struct strings lines = text_split(printed, "\n");
    struct buffer text = {0};
    for (size_t i = lines.count > PRINTED_LINES ? lines.count - PRINTED_LINES : 0; i < lines.count;
         i++) {
        buffer_printf(&text, "\n  %s", text_clip(lines.items[i], CODE_WIDTH));
    }
    if (!text_is_empty(text_trim(printed))) {
        story_add(story, PASSAGE_PICTURE, NEED_SOME,
                  format("Your code last printed:%s", text.data));
    }
}

struct story story_of_failure(const struct adviser *adviser, struct answer answer,
                              const char *subject, const struct failure *failure,
                              struct diagnostics warnings) {
    struct story story = {
        .headline =
            text_is_empty(failure->title) ? subject : format("%s: %s", subject, failure->title),
    };
    const bool is_plain_mistake = failure->finding.kind == FINDING_NONE;
    if (failure->cause != CAUSE_MISSING_FUNCTION) {
        story_add(&story, PASSAGE_PICTURE, is_plain_mistake ? NEED_MUCH : NEED_LITTLE,
                  failure->shown);
    }
    const struct diagnosis diagnosis =
        diagnose_failure(adviser, answer, subject, &failure->finding, warnings);
    // A missing return that was caught in the act needs no warning to say it again.
    const bool is_diagnosed =
        diagnosis.file != NULL && failure->finding.kind != FINDING_MISSING_RETURN;
    // A function that is there, but out of reach, must not be called missing.
    const bool is_explained_away =
        is_diagnosed && diagnosis.warning == NULL && failure->cause == CAUSE_MISSING_FUNCTION;
    if (is_plain_mistake) {
        story_add(&story, PASSAGE_PICTURE, NEED_MUCH, failure->evidence);
    } else if (!is_explained_away) {
        add_finding(&story, adviser, answer, failure);
    }
    if (is_diagnosed) {
        add_diagnosis(&story, &diagnosis);
    }
    if (is_plain_mistake && !text_is_empty(failure->tip)) {
        story_add(&story, PASSAGE_PROSE, is_diagnosed ? NEED_SOME : NEED_MUCH,
                  format("General tip: %s", failure->tip));
    }
    add_printed(&story, failure->printed);
    return story;
}

bool story_of_warning(const struct adviser *adviser, struct answer answer,
                      const struct verdict *verdict, struct story *story) {
    if (verdict->warnings.count == 0) {
        return story_of_remark(adviser, answer, verdict->diagnostics, story);
    }
    // Without the case, which may be a hidden one.
    *story = (struct story){.headline = "The code has a fault. In this course it costs no points"};
    add_finding(story, adviser, answer, &verdict->warnings.items[0].failure);
    return true;
}

struct story story_of_verdict(const struct adviser *adviser, struct answer answer,
                              const struct verdict *verdict) {
    static const char *const HEADLINES[STATUS_COUNT] = {
        [STATUS_NOT_STARTED] = "Not started yet",
        [STATUS_MISSING] = "The file is missing",
        [STATUS_REJECTED] = "The file could not be graded",
        [STATUS_GRADER_ERROR] = "The grader could not do its job. This is not a fault in your code",
    };
    if (verdict->status == STATUS_COMPILE_ERROR) {
        return story_of_diagnostic(adviser, answer, diagnostics_first(verdict->diagnostics));
    }
    const struct task_verdict *task = verdict_first_failure(verdict);
    if (task != NULL) {
        return story_of_failure(adviser, answer, task->id, &task->failure, verdict->diagnostics);
    }
    struct story story = {.headline = HEADLINES[verdict->status]};
    story_add(&story, PASSAGE_PICTURE, NEED_MUCH, printable(verdict->message));
    return story;
}

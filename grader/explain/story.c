#include "explain/story.h"

#include <string.h>

#include "base/encoding.h"
#include "base/pattern.h"

enum {
    CODE_WIDTH = 70,
    CODE_LEAD = 40,
    PRINTED_LINES = 3
};

// Warnings that, when a test fails, are likely to be the reason.
static const char TELLING_WARNING[] =
    "uninitialized|-Wreturn-type|-Wformat|-Wparentheses|-Wempty-body|-Wmisleading|-Wunused-value|"
    "-Wunused-comparison|-Waddress|-Wstring-compare|-Wreturn-|-Wsizeof|-Winfinite|-Wimplicit-fall";

static void add(struct story *story, enum passage_kind kind, enum need need, const char *text) {
    if (!text_is_empty(text_trim(text))) {
        APPEND(story->passages, (struct passage){kind, need, text});
    }
}

// `file` is NULL for one that is not the learner's.
static const char *source_line(const struct source *file, int line) {
    const char *code = file == NULL ? NULL : text_line(file->text, line);
    return code == NULL ? "" : code;
}

static const char *numbered(int line, const char *code) {
    return format("%3d | %s", line, text_clip(printable(code), CODE_WIDTH));
}

static const char *place_name(const struct source *file, int line) {
    return format("%s:%d", printable_line(file->origin), line);
}

// With a mark under the column. A long line loses its start, not the mark.
static const char *marked_line(const struct source *file, int line, int column) {
    const char *code = source_line(file, line);
    if (column < 1 || (size_t)column > strlen(code) + 1) {
        return numbered(line, code);
    }
    size_t before = (size_t)column - 1;
    if (before >= CODE_WIDTH - 1) {
        code = format("…%s", code + before - CODE_LEAD);
        before = strlen("…") + CODE_LEAD;
    }
    return format("%s\n    | %*s^", numbered(line, code),
                  (int)text_width(printable(text_copy(code, before))), "");
}

static const struct source *file_of(struct answer answer, const struct diagnostic *diagnostic) {
    return diagnostic->line > 0 ? sources_find(answer.files, diagnostic->file) : NULL;
}

static int previous_code_line(const struct source *file, int line) {
    for (line--; line > 0; line--) {
        const char *code = text_trim(source_line(file, line));
        if (!text_is_empty(code) && !text_starts(code, "//")) {
            return line;
        }
    }
    return 0;
}

static struct advice advice_on(const struct adviser *adviser, struct answer answer,
                               const struct diagnostic *diagnostic) {
    const char *code = source_line(file_of(answer, diagnostic), diagnostic->line);
    const char *words = text_is_empty(diagnostic->note)
                            ? diagnostic->message
                            : format("%s; note: %s", diagnostic->message, diagnostic->note);
    return advise_on_message(adviser, words, code);
}

static const char *compilers_words(const struct diagnostic *diagnostic) {
    struct strings parts;
    const bool has_option = pattern_match("^(.*) \\[-W[^]]*\\]$", diagnostic->message, &parts);
    return has_option ? parts.items[1] : diagnostic->message;
}

static const char *diagnostic_code(struct answer answer, const struct diagnostic *diagnostic,
                                   const struct card *card) {
    const struct source *file = file_of(answer, diagnostic);
    if (file == NULL) {
        return diagnostic->line == 0 ? "" : format("%s:%d", diagnostic->file, diagnostic->line);
    }
    const char *shows = card == NULL ? NULL : card_value(card, "shows");
    int other = 0;
    if (shows != NULL) {
        other = text_equal(shows, "note") ? diagnostic->note_line
                                          : previous_code_line(file, diagnostic->line);
    }
    const char *lines = marked_line(file, diagnostic->line, diagnostic->column);
    if (other > 0 && other < diagnostic->line) {
        lines = format("%s\n%s", numbered(other, source_line(file, other)), lines);
    }
    return format("%s\n%s", place_name(file, diagnostic->line), lines);
}

struct story story_of_diagnostic(const struct adviser *adviser, struct answer answer,
                                 const struct diagnostic *diagnostic) {
    const struct advice advice = advice_on(adviser, answer, diagnostic);
    struct story story = {
        .headline = diagnostic->is_error ? "The file does not compile"
                                         : "The compiler has a warning. It costs no points",
        .card = advice.card,
    };
    add(&story, PASSAGE_CODE, NEED_MUCH, diagnostic_code(answer, diagnostic, advice.card));
    add(&story, PASSAGE_PROSE, NEED_MUCH,
        format("%s: %s", diagnostic->is_error ? "error" : "warning", compilers_words(diagnostic)));
    add(&story, PASSAGE_PROSE, NEED_MUCH,
        advice.card != NULL ? advice.text
                            : "Those are the compiler's own words. Read them slowly, and "
                              "look at the marked place and at the line before it.");
    return story;
}

static void add_place(struct story *story, struct answer answer, const char *label,
                      struct place place) {
    const struct source *file = sources_find(answer.files, place.file);
    if (file != NULL && place.line > 0) {
        add(story, PASSAGE_CODE, NEED_MUCH,
            format("%s%s\n%s", label, place_name(file, place.line),
                   numbered(place.line, source_line(file, place.line))));
    }
}

static void add_finding(struct story *story, const struct adviser *adviser, struct answer answer,
                        const struct finding *finding) {
    const char *code =
        source_line(sources_find(answer.files, finding->fault.file), finding->fault.line);
    const bool has_line = finding->fault.line > 0 || finding->allocated.line > 0;
    const struct advice advice = advise_on_finding(adviser, finding, code);
    story->card = advice.card;
    add_place(story, answer, "", finding->fault);
    if (finding->freed.line > 0) {
        add_place(story, answer, "freed at ", finding->freed);
    } else {
        add_place(story, answer, "allocated at ", finding->allocated);
    }
    add(story, PASSAGE_PROSE, NEED_MUCH,
        advice.card != NULL
            ? advice.text
            : format("The run was stopped: %s.",
                     finding->name != NULL ? finding->name : finding_name(finding->kind)));
    if (!has_line && finding->freed.line == 0 && finding->access != ACCESS_UNKNOWN) {
        add(story, PASSAGE_PROSE, NEED_SOME,
            "It happened outside your file, in code that used what you had returned or stored.");
    }
}

static void add_warning(struct story *story, const struct adviser *adviser, struct answer answer,
                        struct diagnostics warnings) {
    for (size_t i = 0; i < warnings.count; i++) {
        const struct diagnostic *warning = &warnings.items[i];
        if (file_of(answer, warning) != NULL &&
            pattern_match(TELLING_WARNING, warning->message, NULL)) {
            add(story, PASSAGE_PROSE, NEED_MUCH,
                format("Warning at line %d: %s.", warning->line, compilers_words(warning)));
            add(story, PASSAGE_PROSE, NEED_SOME, advice_on(adviser, answer, warning).text);
            return;
        }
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
        add(story, PASSAGE_PICTURE, NEED_SOME, format("Your code last printed:%s", text.data));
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
        add(&story, PASSAGE_PICTURE, is_plain_mistake ? NEED_MUCH : NEED_LITTLE, failure->shown);
    }
    if (is_plain_mistake) {
        add(&story, PASSAGE_PICTURE, NEED_MUCH, failure->evidence);
        add(&story, PASSAGE_PROSE, NEED_MUCH, failure->tip);
    } else {
        add_finding(&story, adviser, answer, &failure->finding);
    }
    add_warning(&story, adviser, answer, warnings);
    add_printed(&story, failure->printed);
    return story;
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
    add(&story, PASSAGE_PICTURE, NEED_MUCH, printable(verdict->message));
    return story;
}

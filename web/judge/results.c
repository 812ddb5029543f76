#include "results.h"

#include <string.h>

#include "base/display.h"
#include "base/file.h"
#include "base/path.h"
#include "base/pattern.h"
#include "common/ending.h"
#include "host.h"
#include "verdict/judge.h"

struct endings {
    LIST(struct ending *);
};

bool results_are_in(void) {
    return is_file(MESSAGES_FILE);
}

bool results_were_built(void) {
    return is_file(ADDRESS_FILE);
}

// The cards know the GNU linker's words for these.
static const char *in_gnu_words(const char *line) {
    struct strings parts;
    if (!pattern_match("^wasm-ld: error: .*(undefined|duplicate) symbol: (learner\\.)?(.*)", line,
                       &parts)) {
        return line;
    }
    return format("%s `%s'",
                  text_equal(parts.items[1], "undefined") ? "undefined reference to"
                                                          : "multiple definition of",
                  parts.items[3]);
}

struct diagnostics results_diagnostics(void) {
    struct error absence;
    struct bytes messages = text_bytes("");
    file_read(MESSAGES_FILE, &messages, &absence);
    const struct strings lines = text_lines(messages.data);
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] = in_gnu_words(lines.items[i]);
    }
    return diagnostics_parse(strings_join(lines, "\n"));
}

static struct endings read_endings(const char *path) {
    struct endings endings = {0};
    struct error absence;
    struct bytes all = {0};
    file_read(path, &all, &absence);
    for (size_t at = 0; at + sizeof(struct ending) <= all.size; at += sizeof(struct ending)) {
        struct ending *ending = memcpy(allocate(sizeof *ending), all.data + at, sizeof *ending);
        for (enum ending_text i = TEXT_NAME; i < TEXT_COUNT; i++) {
            const char *text = ending->texts[i];
            *finding_text(&ending->finding, i) = text[0] == '\0' ? NULL : printable_line(text);
        }
        if (ending->record.outcome == OUTCOME_STOPPED) {
            ending->record.stop.kind = ending->finding.kind;
        }
        APPEND(endings, ending);
    }
    return endings;
}

// The ending of the same test; NULL if it was not run.
static const struct ending *ending_of(struct endings endings, const char *task, const char *test) {
    const struct ending *found = NULL;
    for (size_t i = 0; i < endings.count; i++) {
        const struct test_record *record = &endings.items[i]->record;
        if (text_equal(record->task, task) && text_equal(record->test, test)) {
            found = endings.items[i];
        }
    }
    return found;
}

// Each test has its own instance, so its record is its answer to the roll.
static struct trial trial_of(struct endings endings) {
    struct trial trial = {.token = "", .errors = ""};
    for (size_t i = 0; i < endings.count; i++) {
        const struct test_record *record = &endings.items[i]->record;
        struct test_result *result = allocate(sizeof *result);
        *result = (struct test_result){.record = *record, .report = "", .errors = ""};
        APPEND(trial.results, result);
        APPEND(trial.roll, (struct roll_entry){record->task, record->test,
                                               record->outcome == OUTCOME_PASSED, 0});
    }
    return trial;
}

static bool judge_endings(const struct exercise *exercise, const char *path,
                          struct verdict *verdict, struct error *error) {
    const struct endings endings = read_endings(path);
    const struct trial trial = trial_of(endings);
    if (!judge_trial(exercise, &trial, verdict, error)) {
        return false;
    }
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        struct task_verdict *task = &verdict->tasks.items[i];
        const struct ending *ending =
            task->passed ? NULL : ending_of(endings, task->id, task->failure.test);
        if (ending != NULL) {
            task->failure.finding = ending->finding;
        }
    }
    return true;
}

struct verdict results_verdict(const struct exercise *exercise) {
    struct verdict verdict = {.is_formatted = is_file(FORMATTED_FILE),
                              .diagnostics = results_diagnostics()};
    struct error error;
    if (!results_were_built()) {
        const struct diagnostic *first = diagnostics_first(verdict.diagnostics);
        if (first == NULL || !first->is_error) {
            return verdict_of(STATUS_GRADER_ERROR,
                              format("The compiler failed without blaming the file:\n%s",
                                     file_read_text(MESSAGES_FILE, &error)));
        }
        verdict.status = STATUS_COMPILE_ERROR;
        verdict.message = first->message;
        return verdict;
    }
    if (!judge_endings(exercise, ADDRESS_FILE, &verdict, &error)) {
        return verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    return verdict;
}

bool results_failure(struct failure *failure) {
    const struct endings endings = read_endings(ADDRESS_FILE);
    if (endings.count == 0 || endings.items[0]->record.outcome == OUTCOME_PASSED) {
        return false;
    }
    *failure = failure_of(endings.items[0]->finding);
    return true;
}

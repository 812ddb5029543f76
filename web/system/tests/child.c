// The learner's own main, and their own tests.
#include "tests/child.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/stop.h"
#include "common/streams.h"
#include "common/watch.h"
#include "direct/catalog.h"

// `words` has a zero byte after each. Returns the exit status.
__attribute__((import_module("host"), import_name("start"))) int host_start(const char *words,
                                                                            size_t size);

static int subject_variant;
static const struct run_ending *learners_failure;

// `words` ends in NULL.
static const struct run_ending *run_child(const char *role, const char *detail,
                                          const char *const words[], int *status) {
    char *joined = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&joined, &size);
    fprintf(text, "tests%c%s%c%s%c", 0, role, 0, detail, 0);
    for (; *words != NULL; words++) {
        fprintf(text, "%s%c", *words, 0);
    }
    fclose(text);
    fflush(NULL);
    unlink(ENDING_FILE);
    *status = host_start(joined, size);

    struct run_ending *ending = heap_keep(sizeof *ending);
    const int file = open(ENDING_FILE, O_RDONLY);
    if (read(file, ending, sizeof *ending) != sizeof *ending) {
        *ending = (struct run_ending){.record.outcome = OUTCOME_STOPPED,
                                      .finding.kind = FINDING_EARLY_END};
    }
    close(file);
    ending->record.stop.kind = ending->finding.kind;
    return ending;
}

const struct run_ending *child_run_test(size_t number, int variant) {
    char number_text[sizeof "4294967295"];
    char variant_text[sizeof "-2147483648"];
    snprintf(number_text, sizeof number_text, "%zu", number);
    snprintf(variant_text, sizeof variant_text, "%d", variant);
    int status = 0;
    return run_child(ROLE_TEST, number_text, (const char *const[]){variant_text, NULL}, &status);
}

static _Noreturn void adopt(const struct run_ending *ending) {
    system_ending.finding = ending->finding;
    memcpy(system_ending.texts, ending->texts, sizeof ending->texts);
    system_end(ending->record.outcome, EXIT_FAILURE);
}

int system_run_program(const char *const words[]) {
    char folder[PATH_MAX];
    int status = 0;
    const struct run_ending *ending =
        run_child(ROLE_PROGRAM, getcwd(folder, sizeof folder), words, &status);
    if (ending->record.outcome != OUTCOME_PASSED) {
        adopt(ending);
    }
    return status;
}

bool test_is_learners(size_t number) {
    watch_call_back();
    return strncmp(catalog_label(number)->file, "starter/", strlen("starter/")) == 0;
}

struct learner_run system_run_learner_tests(int variant) {
    struct learner_run run = {.report = ""};
    for (size_t i = 0; i < catalog_count() && run.failure == NULL; i++) {
        if (test_is_learners(i)) {
            const struct run_ending *ending = child_run_test(i, variant);
            run.tests++;
            run.assertions += ending->record.assertions;
            if (ending->record.outcome != OUTCOME_PASSED) {
                learners_failure = ending;
                run.failure = &ending->record;
            }
        }
    }
    streams_empty(STDOUT_FILENO);
    streams_empty(STDERR_FILENO);
    return run;
}

void system_adopt_failure(const struct learner_run *run) {
    (void)run;
    adopt(learners_failure);
}

void child_take_variant(int variant) {
    subject_variant = variant;
}

int system_subject_variant(void) {
    return subject_variant;
}

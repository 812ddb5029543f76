// The `main` of an exercise's tests in the browser. Started with no words, it
// runs each test in a child, and gathers their endings.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/calls.h"
#include "common/watch.h"
#include "direct/catalog.h"
#include "tests/child.h"

// A test that died early may not have said which it is.
static struct run_ending labelled(const struct run_ending *ending, const struct test_label *label) {
    struct run_ending result = *ending;
    strlcpy(result.record.task, label->task, sizeof result.record.task);
    strlcpy(result.record.test, label->name, sizeof result.record.test);
    strlcpy(result.record.file, label->file, sizeof result.record.file);
    result.record.line = label->line;
    return result;
}

// The catalog has each task's tests together, and a task ends at its first failure.
static int run_all(void) {
    FILE *endings = fopen(ENDINGS_FILE, "w");
    const char *lost_task = "";
    for (size_t i = 0; i < catalog_count(); i++) {
        const struct test_label *label = catalog_label(i);
        if (!test_is_learners(i) && strcmp(label->task, lost_task) != 0) {
            const struct run_ending ending = labelled(child_run_test(i, 0), label);
            fwrite(&ending, sizeof ending, 1, endings);
            lost_task = ending.record.outcome == OUTCOME_PASSED ? lost_task : label->task;
        }
    }
    return fclose(endings) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char *words[]) {
    if (count > 1 && strcmp(words[1], ROLE_PROGRAM) == 0) {
        chdir(words[2]);
        calls_run_main(count - 3, words + 3);
    }
    catalog_add_linked();
    if (count == 1) {
        return run_all();
    }
    child_take_variant((int)strtol(words[3], NULL, 10));
    watch_call_back();
    catalog_run(strtoul(words[2], NULL, 10), 1);
    return EXIT_FAILURE; // a test that passes ends the process
}

// Library calls that are watched only in the learner's code, and in the earlier
// lessons that it calls. There, a call of `exit` is one of `learner_exit`.
#include "common/calls.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/checked.h"
#include "common/steps.h"
#include "common/stop.h"
#include "common/streams.h"
#include "common/watch.h"

// Defined by the compiled file, if it has a main of any type.
__attribute__((weak)) int system_learner_main(int count, char *words[]);

enum {
    TRACKED_FILES = 64
};

static struct open_file {
    const FILE *file;
    const struct place *opened_at;
} open_files[TRACKED_FILES];

static bool is_a_program;
static bool is_in_main;
static int exit_status;
static int allocations;
static int allocation_to_refuse;

void system_refuse_allocation(int nth) {
    allocation_to_refuse = nth == 0 ? 0 : allocations + nth;
}

bool system_allocation_was_refused(void) {
    return allocation_to_refuse != 0 && allocations >= allocation_to_refuse;
}

int system_allocation_count(void) {
    return allocations;
}

static bool grant_allocation(void) {
    allocations++;
    if (allocations == allocation_to_refuse) {
        errno = ENOMEM;
        return false;
    }
    return true;
}

void *learner_malloc(size_t size) {
    return grant_allocation() ? checked_malloc(size) : NULL;
}

void *learner_calloc(size_t count, size_t size) {
    return grant_allocation() ? checked_calloc(count, size) : NULL;
}

void *learner_realloc(void *bytes, size_t size) {
    return grant_allocation() ? checked_realloc(bytes, size) : NULL;
}

// The entry for `file`, or a free one for NULL; NULL if there is none.
static struct open_file *find_open_file(const FILE *file) {
    for (size_t i = 0; i < TRACKED_FILES; i++) {
        if (open_files[i].file == file) {
            return &open_files[i];
        }
    }
    return NULL;
}

FILE *learner_fopen(const char *path, const char *mode) {
    FILE *file = checked_fopen(path, mode);
    struct open_file *entry = find_open_file(NULL);
    if (entry != NULL) {
        *entry = (struct open_file){file, system_place};
    }
    return file;
}

int learner_fclose(FILE *file) {
    struct open_file *entry = find_open_file(usable_file(file));
    if (entry != NULL) {
        entry->file = NULL;
    }
    return fclose(file);
}

void calls_check_files_closed(void) {
    for (size_t i = 0; i < TRACKED_FILES; i++) {
        if (open_files[i].file != NULL) {
            system_place = open_files[i].opened_at;
            system_stop((struct finding){.kind = FINDING_FILE_LEFT_OPEN});
        }
    }
}

static void end_program(void) {
    fflush(NULL);
    watch_leaks(is_in_main);
    system_end(OUTCOME_PASSED, exit_status);
}

_Noreturn void learner_exit(int status) {
    if (!is_a_program) {
        system_stop((struct finding){.kind = FINDING_EXIT});
    }
    watch_argument(0, sizeof status);
    exit_status = status & UCHAR_MAX;
    exit(exit_status);
}

void learner__Exit(int status) {
    learner_exit(status);
}

void learner__exit(int status) {
    learner_exit(status);
}

void learner_quick_exit(int status) {
    learner_exit(status);
}

void calls_run_main(int count, char *words[]) {
    if (system_learner_main == NULL) {
        system_stop((struct finding){.kind = FINDING_MISSING_FUNCTION, .name = "main"});
    }
    is_a_program = is_in_main = true;
    atexit(end_program);
    streams_enforce_limits();
    streams_will_check(STDOUT_FILENO);
    steps_start();
    watch_call_back();
    const int status = system_learner_main(count, words);
    is_in_main = false;
    if (!isatty(STDOUT_FILENO)) {
        calls_check_files_closed(); // as on Linux, only a test minds
    }
    watch_call_back();
    learner_exit(status);
}

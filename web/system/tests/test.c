// tests/harness/system.h in the browser: a test's life, and its memory.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/calls.h"
#include "common/steps.h"
#include "common/stop.h"
#include "common/streams.h"
#include "common/watch.h"
#include "system.h"

struct test_record *record = &system_ending.record;

void system_require(bool worked, const char *action) {
    if (!worked) {
        snprintf(record->stop.name, sizeof record->stop.name, "could not %s: %s", action,
                 strerror(errno));
        system_end(OUTCOME_HARNESS_FAULT, EXIT_FAILURE);
    }
}

void system_open_test(const struct test_label *label) {
    (void)label;
    char folder[sizeof "/work-4294967295"];
    struct stat facts;
    unsigned number = 0;
    do {
        snprintf(folder, sizeof folder, "/work-%u", number++);
    } while (stat(folder, &facts) == 0);
    system_require(mkdir(folder, S_IRWXU) == 0 && chdir(folder) == 0, "make the test's folder");
    streams_empty(STDOUT_FILENO);
    streams_empty(STDERR_FILENO);
    streams_enforce_limits();
    steps_start();
}

void system_leave_body(void) {
}

void system_close_test(void) {
    calls_check_files_closed();
    watch_leaks(false);
    system_end(OUTCOME_PASSED, EXIT_SUCCESS);
}

void system_fail_test(void) {
    system_end(OUTCOME_WRONG_ANSWER, EXIT_FAILURE);
}

void system_abandon_test(void) {
    system_stop((struct finding){.kind = FINDING_EARLY_END});
}

void *system_keep(size_t size) {
    return heap_keep(size);
}

// Every block has margins.
void *system_keep_fenced(size_t size) {
    void *bytes = heap_keep(size);
    if (bytes != NULL) {
        heap_block_at(bytes)->is_fenced = true;
    }
    return bytes;
}

void system_check_kept_blocks(void) {
    calls_check_files_closed();
    watch_kept_blocks();
}

// What tests/harness/members/room.h calls. As on Linux, only a struct's member counts.
void harness_check_member(const char *expression, size_t room, size_t used) {
    const char last = expression[strlen(expression) - 1];
    if (used > room && strpbrk(expression, ".>") != NULL && last != ']' && expression[0] != '*') {
        system_stop((struct finding){
            .kind = FINDING_MEMBER_OVERRUN, .name = expression, .limit = (long)room});
    }
}

bool system_block_size(const void *bytes, size_t *size) {
    const struct block *block = heap_block_at(bytes);
    if (block == NULL || block->is_freed) {
        return false;
    }
    *size = block->size;
    return true;
}

void system_shrink_stack(size_t size) {
    steps_shrink_stack(size);
}

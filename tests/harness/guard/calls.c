// Each wrapper notes or refuses a call, and otherwise hands it on.
#include "guard/calls.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "guard/guard.h"
#include "guard/sanitizers.h"
#include "guard/streams.h"

EXPORTED _Noreturn void harness_missing_function(const char *name);
EXPORTED _Noreturn void harness_forbidden_call(const char *name);
EXPORTED _Noreturn void __wrap_exit(int status);
EXPORTED _Noreturn void __wrap__exit(int status);
EXPORTED _Noreturn void __wrap__Exit(int status);
EXPORTED _Noreturn void __wrap_quick_exit(int status);
EXPORTED _Noreturn void __wrap___assert_fail(const char *condition);
EXPORTED void *__wrap_malloc(size_t size);
EXPORTED void *__wrap_calloc(size_t count, size_t size);
EXPORTED void *__wrap_realloc(void *block, size_t size);
EXPORTED FILE *__wrap_fopen(const char *path, const char *mode);
EXPORTED int __wrap_fclose(FILE *file);
EXPORTED pid_t __wrap_fork(void);

enum {
    TRACKED_FILES = 64
};

static struct open_file {
    const FILE *file;
    void *opened_from;
} open_files[TRACKED_FILES];

static bool exit_is_permitted;
static int allocations;
static int allocation_to_refuse;

void harness_missing_function(const char *name) {
    guard_stop((struct reason){.kind = FINDING_MISSING_FUNCTION, .name = name});
}

void harness_forbidden_call(const char *name) {
    guard_stop((struct reason){.kind = FINDING_FORBIDDEN_CALL, .name = name});
}

void calls_permit_exit(void) {
    exit_is_permitted = true;
}

void __wrap_exit(int status) {
    REQUIRE_SET(status);
    if (!guard_owns_process()) {
        _exit(status);
    }
    if (!exit_is_permitted) {
        guard_stop((struct reason){.kind = FINDING_EXIT});
    }
    exit(status);
}

void __wrap__exit(int status) {
    __wrap_exit(status);
}

void __wrap__Exit(int status) {
    __wrap_exit(status);
}

void __wrap_quick_exit(int status) {
    __wrap_exit(status);
}

void __wrap___assert_fail(const char *condition) {
    guard_stop((struct reason){.kind = FINDING_FAILED_ASSERTION, .name = condition});
}

void calls_refuse_allocation(int nth) {
    allocation_to_refuse = nth == 0 ? 0 : allocations + nth;
}

bool calls_allocation_was_refused(void) {
    return allocation_to_refuse != 0 && allocations >= allocation_to_refuse;
}

int calls_allocation_count(void) {
    return allocations;
}

static bool grant_allocation(size_t size) {
    REQUIRE_SET(size);
    allocations++;
    if (allocations == allocation_to_refuse) {
        errno = ENOMEM;
        return false;
    }
    return true;
}

void *__wrap_malloc(size_t size) {
    return grant_allocation(size) ? malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return grant_allocation(count * size) ? calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    REQUIRE_SET(block);
    return grant_allocation(size) ? realloc(block, size) : NULL;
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

FILE *__wrap_fopen(const char *path, const char *mode) {
    streams_check_files();
    FILE *file = fopen(path, mode);
    struct open_file *entry = find_open_file(NULL);
    if (entry != NULL) {
        *entry = (struct open_file){file, __builtin_return_address(0)};
    }
    return file;
}

int __wrap_fclose(FILE *file) {
    if (file == NULL) {
        guard_stop((struct reason){.kind = FINDING_NULL_POINTER});
    }
    struct open_file *entry = find_open_file(file);
    if (entry != NULL) {
        entry->file = NULL;
    }
    return fclose(file);
}

void calls_check_files_closed(void) {
    for (size_t i = 0; i < TRACKED_FILES; i++) {
        if (open_files[i].file != NULL) {
            // One byte before the return address is inside the call itself.
            guard_report_place((const char *)open_files[i].opened_from - 1);
            guard_stop((struct reason){.kind = FINDING_FILE_LEFT_OPEN});
        }
    }
}

pid_t __wrap_fork(void) {
    // The record is shared, so this counts the children's children too.
    const long limit = guard_setting(ENV_PROCESSES);
    if (__atomic_add_fetch(&record->processes, 1, __ATOMIC_SEQ_CST) >= limit) {
        guard_stop((struct reason){.kind = FINDING_PROCESS_LIMIT, .limit = limit});
    }
    return fork();
}

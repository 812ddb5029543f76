// Criterion forks each worker from a process that has other threads, and the
// child calls malloc before it starts the worker. AddressSanitizer's malloc is
// not safe there: if another thread held its lock at the moment of the fork,
// the child waits for ever. On a busy machine that happened to one run in
// twenty. So in that child, and only there, memory comes from the kernel.
#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <pthread.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>
#include <sys/mman.h>

// These are called before the sanitizers have started.
#define REPLACEMENT __attribute__((visibility("default"), no_sanitize("address", "undefined")))

void *__interceptor_malloc(size_t size);
void *__interceptor_calloc(size_t count, size_t size);
void __interceptor_free(void *block);

static bool is_between_fork_and_exec;

static void note_fork(void) {
    is_between_fork_and_exec = true;
}

// Hooks run in the process that starts the workers, never in a worker.
ReportHook(PRE_ALL)(struct criterion_test_set *tests) {
    (void)tests;
    pthread_atfork(NULL, NULL, note_fork);
}

static void *fresh_pages(size_t size) {
    void *pages = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

REPLACEMENT void *malloc(size_t size) {
    return is_between_fork_and_exec ? fresh_pages(size) : __interceptor_malloc(size);
}

REPLACEMENT void *calloc(size_t count, size_t size) {
    return is_between_fork_and_exec ? fresh_pages(count * size) : __interceptor_calloc(count, size);
}

REPLACEMENT void free(void *block) {
    if (!is_between_fork_and_exec) {
        __interceptor_free(block);
    }
}

// LeakSanitizer knows the loader's own blocks by who called malloc, and the
// functions above now stand in between.
REPLACEMENT const char *__lsan_default_suppressions(void) {
    return "leak:/ld-linux\n";
}

// LeakSanitizer's scan costs more than most tests do, so it runs only when
// the blocks that were freed are not exactly those that were allocated.
#include "guard/heap.h"

#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "guard/fences.h"
#include "guard/guard.h"
#include "guard/sanitizers.h"

enum {
    BLOCK_OVERHEAD = 96, // what the sanitizer itself spends on a small block
    LARGE_HEAP_MB = 16,
    STALE_STACK_BYTES = 64 * 1024,
    NANOSECONDS_BETWEEN_LOOKS = 50 * 1000 * 1000,
    KILOBYTES_IN_MEGABYTE = 1024,
};

static _Thread_local bool counting;
static int pauses;
static long limit_mb;
static int64_t bytes_in_use;
static uint64_t balance;

// Scrambled, or the balance would itself point at a lone leaked block and
// make it look reachable.
static uint64_t fingerprint(const volatile void *block) {
    const uint64_t product = (uint64_t)(uintptr_t)block * UINT64_C(0x9E3779B97F4A7C15);
    return product ^ (product >> 29);
}

static _Noreturn void stop_at_limit(void) {
    guard_stop((struct reason){.kind = FINDING_MEMORY_LIMIT, .limit = limit_mb});
}

static void on_malloc(const volatile void *block, size_t size) {
    if (counting && pauses == 0) {
        balance += fingerprint(block);
        bytes_in_use += (int64_t)size + BLOCK_OVERHEAD;
        note_usage(&record->usage.heap_bytes, bytes_in_use);
        if (bytes_in_use > limit_mb * MEGABYTE) {
            stop_at_limit();
        }
    }
}

static void on_free(const volatile void *block) {
    // A bad free is the sanitizer's to report, right after this hook.
    if (counting && pauses == 0 && __sanitizer_get_ownership(block)) {
        balance -= fingerprint(block);
        bytes_in_use -= (int64_t)__sanitizer_get_allocated_size(block) + BLOCK_OVERHEAD;
    }
}

// What the loader and Criterion allocate before the test is not the learner's.
// 101 puts this ahead of all other constructors.
__attribute__((constructor(101))) static void ignore_early_blocks(void) {
    heap_pause();
}

void heap_watch(void) {
    limit_mb = guard_setting(ENV_MEMORY_MB);
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    counting = true;
    heap_resume();
}

static long process_mb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / KILOBYTES_IN_MEGABYTE;
}

static void look_at_process(int signal_number) {
    (void)signal_number;
    if (counting && process_mb() > 2 * limit_mb) {
        stop_at_limit();
    }
}

// A process grows only while it runs, so the timer counts its CPU time.
void heap_watch_process(void) {
    struct sigaction action = {.sa_handler = look_at_process, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask); // or a timeout would find the code in this handler
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    const struct timespec pause = {.tv_nsec = NANOSECONDS_BETWEEN_LOOKS};
    timer_t timer = NULL;
    guard_require(sigaction(SIGVTALRM, &action, NULL) == 0 &&
                      timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0 &&
                      timer_settime(timer, 0, &(struct itimerspec){pause, pause}, NULL) == 0,
                  "watch the memory");
}

bool heap_is_growing(void) {
    static int64_t last_seen = (int64_t)LARGE_HEAP_MB * MEGABYTE;
    const bool has_grown = bytes_in_use > last_seen;
    last_seen = has_grown ? bytes_in_use : last_seen;
    return has_grown;
}

void heap_pause(void) {
    pauses++;
    __lsan_disable();
}

void heap_resume(void) {
    __lsan_enable();
    pauses--;
}

// Functions that have returned leave their pointers on the stack, where the
// scan would find them and think the blocks still in use.
__attribute__((noinline, no_sanitize("address"))) static void wipe_stale_stack(void) {
    char stale[STALE_STACK_BYTES];
    explicit_bzero(stale, sizeof stale);
}

void heap_check(void) {
    if (!counting) {
        return;
    }
    // Huge global arrays never meet the hooks. The half on top is room for
    // the sanitizer's own memory.
    if (process_mb() > limit_mb + limit_mb / 2) {
        stop_at_limit();
    }
    if (balance != 0) {
        wipe_stale_stack();
        if (__lsan_do_recoverable_leak_check() != 0) {
            guard_end(OUTCOME_SANITIZER);
        }
    }
}

// The scan passes over memory that is fenced off.
void heap_check_kept_blocks(void) {
    if (!counting || balance == 0) {
        return;
    }
    heap_check();
    fence_learner_variables(fence_raise);
    const bool has_leaked = __lsan_do_recoverable_leak_check() != 0;
    fence_learner_variables(fence_lower);
    if (has_leaked) {
        guard_stop((struct reason){.kind = FINDING_KEPT_BLOCK});
    }
}

// Each limit has two alarms: one whose handler notes where the code was, and
// a later one that cannot be caught or ignored.
#include "guard/clocks.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "guard/guard.h"
#include "guard/heap.h"
#include "guard/streams.h"

enum {
    GRACE_SECONDS = 5
};

static long cpu_seconds;
static long wall_seconds;
static timer_t last_resort;
static volatile sig_atomic_t seconds_overdue;

static _Noreturn void stop_for_time(void) {
    guard_stop((struct reason){.kind = FINDING_TIMEOUT,
                               .limit = cpu_seconds,
                               .is_after_end_of_input = streams_input_has_ended()});
}

// A stack trace takes every address for a return address and steps back from
// it, which for the interrupted instruction may be into the line before.
static void report_interrupted_place(const ucontext_t *context) {
#if defined(__x86_64__)
    const uintptr_t address = (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
    const uintptr_t address = context->uc_mcontext.pc;
#else
    const uintptr_t address = 0;
#endif
    Dl_info place;
    const void *code = (const void *)address; // NOLINT(performance-no-int-to-ptr)
    // Elsewhere, as inside malloc, it may not be safe to print.
    if (dladdr(code, &place) != 0 && strstr(place.dli_fname, LEARNER_LIBRARY) != NULL) {
        heap_pause();
        guard_report_place(code);
    }
}

static void on_alarm(int signal_number, siginfo_t *details, void *context) {
    (void)details;
    if (signal_number == SIGALRM) {
        guard_stop((struct reason){.kind = FINDING_STALL, .limit = wall_seconds});
    }
    // On a slow machine, endless allocation runs out of time before memory. It
    // has failed already, and is let run on only to be given the same cause.
    if (++seconds_overdue >= GRACE_SECONDS || !heap_is_growing()) {
        report_interrupted_place(context);
        stop_for_time();
    }
}

void clocks_check(void) {
    note_usage(&record->usage.cpu_ms, clock() / (CLOCKS_PER_SEC / 1000));
    if (seconds_overdue > 0) {
        stop_for_time();
    }
}

static void set_wall_alarms(long seconds) {
    const struct itimerspec later = {.it_value.tv_sec = seconds == 0 ? 0 : seconds + GRACE_SECONDS};
    alarm((unsigned)seconds);
    timer_settime(last_resort, 0, &later, NULL);
}

void clocks_start(void) {
    cpu_seconds = guard_setting(ENV_CPU_SECONDS);
    wall_seconds = guard_setting(ENV_WALL_SECONDS);

    const struct sigaction action = {.sa_sigaction = on_alarm, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGPROF, &action, NULL);
    sigaction(SIGALRM, &action, NULL);

    const struct itimerval cpu = {.it_value.tv_sec = cpu_seconds, .it_interval.tv_sec = 1};
    const rlim_t fatal = (rlim_t)cpu_seconds + GRACE_SECONDS;
    const struct rlimit ceiling = {fatal, fatal + 1};
    struct sigevent kill_event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    guard_require(setitimer(ITIMER_PROF, &cpu, NULL) == 0 && setrlimit(RLIMIT_CPU, &ceiling) == 0 &&
                      timer_create(CLOCK_MONOTONIC, &kill_event, &last_resort) == 0,
                  "set the time limits");
    set_wall_alarms(wall_seconds);
}

void clocks_pause_wall(void) {
    if (wall_seconds > 0) {
        set_wall_alarms(0);
    }
}

void clocks_resume_wall(void) {
    if (wall_seconds > 0) {
        set_wall_alarms(wall_seconds);
    }
}

// Where the recorder starts: it reads its settings, takes over the signals, and
// waits for the case that it is to trace. steps.h has the rest.
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "recorder/journal.h"
#include "recorder/protocol.h"
#include "recorder/steps.h"

#define EXPORTED __attribute__((visibility("default")))

// In a lesson's tests, and in no other program.
extern void (*harness_on_case)(int number) __attribute__((weak, visibility("default")));

EXPORTED _Noreturn void recorder_assert_fail(const char *condition, const char *file, unsigned line,
                                             const char *function);

enum {
    HANDLER_STACK_BYTES = 1024 * 1024,
    GRACE_MS = 500, // for the last steps of a run that is being stopped
    MS_IN_SECOND = 1000,
    NS_IN_MS = 1000 * 1000,
};

static bool is_open;
static struct sigaction crash_handlers[NSIG];

static long setting(const char *name) {
    const char *value = getenv(name);
    return value == NULL ? 0 : strtol(value, NULL, 10);
}

static void on_trap(int signal_number, siginfo_t *details, void *context) {
    (void)signal_number;
    (void)details;
    const int programs_errno = errno;
    steps_on_trap(machine_pass_trap(context), context);
    errno = programs_errno;
}

static void set_alarm(clockid_t clock, long ms) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    const struct itimerspec when = {.it_value = {ms / MS_IN_SECOND, ms % MS_IN_SECOND * NS_IN_MS}};
    timer_t timer = {0};
    if (ms > 0 && timer_create(clock, &event, &timer) == 0) {
        timer_settime(timer, 0, &when, NULL);
    }
}

// The second time, the code has not come to enough traps: it is in a library's function.
static void on_limit(int signal_number) {
    if (!steps_begin_to_stop(signal_number == SIGINT ? EVENT_INTERRUPT : EVENT_TIMEOUT)) {
        steps_stop();
    }
    set_alarm(CLOCK_MONOTONIC, GRACE_MS);
}

static void on_flood(void) {
    if (steps_begin_to_stop(EVENT_FLOOD)) {
        set_alarm(CLOCK_MONOTONIC, GRACE_MS);
    }
}

static void handle(int signal_number, struct sigaction action) {
    action.sa_flags |= SA_ONSTACK | SA_RESTART;
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGVTALRM);
    sigaddset(&action.sa_mask, SIGINT);
    sigaction(signal_number, &action, NULL);
}

// The sanitizer announces a crash on standard error, wherever its report goes.
static void on_crash(int signal_number, siginfo_t *details, void *context) {
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    crash_handlers[signal_number].sa_sigaction(signal_number, details, context);
}

static void quieten_crashes(void) {
    static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t i = 0; i < sizeof CRASHES / sizeof CRASHES[0]; i++) {
        struct sigaction *sanitizers = &crash_handlers[CRASHES[i]];
        if (sigaction(CRASHES[i], NULL, sanitizers) == 0 &&
            (sanitizers->sa_flags & SA_SIGINFO) != 0) {
            handle(CRASHES[i],
                   (struct sigaction){.sa_sigaction = on_crash, .sa_flags = sanitizers->sa_flags});
        }
    }
}

static void open_recording(void) {
    is_open = true;
    journal_open();
    quieten_crashes();
    steps_watch();
    handle(SIGVTALRM, (struct sigaction){.sa_handler = on_limit});
    handle(SIGINT, (struct sigaction){.sa_handler = on_limit});
    set_alarm(CLOCK_PROCESS_CPUTIME_ID, setting(ENV_TRACE_CPU_MS));
}

static void begin_stepping(void) {
    open_recording();
    journal_copy_output(on_flood);
    steps_begin();
}

static void begin_case(int number) {
    static long wanted;
    wanted = is_open ? wanted : setting(ENV_TRACE_CASE);
    if (wanted > 0 && number > wanted) {
        _exit(EXIT_SUCCESS);
    }
    if (number == wanted && !is_open) {
        setenv(ENV_TRACE_CASE, "0", true); // a program that the case runs is recorded whole
        begin_stepping();
    }
}

// The guard would end the process at a failed assertion before it could be recorded.
void recorder_assert_fail(const char *condition, const char *file, unsigned line,
                          const char *function) {
    steps_on_fault();
    __assert_fail(condition, file, line, function);
}

// The path of a scratch folder would fill the picture of `argv`.
static void shorten_name(char *program) {
    const char *name = strrchr(program, '/');
    if (program[0] == '/' && name > program) {
        memmove(program + 1, name, strlen(name) + 1);
        program[0] = '.';
    }
}

// The loader gives a constructor the same arguments as `main`.
__attribute__((constructor)) static void begin(int argc, char *argv[]) {
    if (argc > 0) {
        shorten_name(argv[0]);
    }
    // On a stack of their own, handlers leave the program's as it was, and work when it is full.
    const stack_t stack = {.ss_sp = memory_unseen(HANDLER_STACK_BYTES),
                           .ss_size = HANDLER_STACK_BYTES};
    sigaltstack(&stack, NULL);
    handle(SIGTRAP, (struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO});
    pthread_atfork(NULL, NULL, steps_turn_off);
    if (getenv(ENV_TRACE_FOLDER) == NULL) {
        steps_turn_off();
    } else if (setting(ENV_TRACE_CASE) == TRACE_ONLY_FAULT) {
        open_recording();
    } else if (setting(ENV_TRACE_CASE) == TRACE_WHOLE_RUN) {
        begin_stepping();
    } else if (&harness_on_case != NULL) {
        harness_on_case = begin_case;
    }
}

// Decides which traps become steps.
//
// A trap costs a thousand times what a line does, so a long run is skimmed:
// traps that have fired often are disarmed, and the loop that they are in runs
// at full speed. The first trap after it arms them all again. So a trace has
// the start of a run and its end, however much lies between.
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "recorder/journal.h"
#include "recorder/objects.h"
#include "recorder/protocol.h"
#include "recorder/snapshot.h"

#define EXPORTED __attribute__((visibility("default")))

// In a lesson's tests, and in no other program.
extern void (*harness_on_case)(int number) __attribute__((weak, visibility("default")));

EXPORTED _Noreturn void recorder_assert_fail(const char *condition, const char *file, unsigned line,
                                             const char *function);

enum {
    STEPS_BEFORE_SKIMMING = TRACE_FIRST_STEPS + 2 * TRACE_LAST_STEPS,
    STEPS_BETWEEN_SKIMS = 60,
    OFTEN = 8,
    HANDLER_STACK_BYTES = 1024 * 1024,
    GRACE_MS = 500, // for the last steps of a run that is being stopped
    MS_IN_SECOND = 1000,
    NS_IN_MS = 1000 * 1000,
};

static enum mode {
    MODE_WAITING, // for the case, or for a fault
    MODE_STEPPING,
    MODE_SKIMMING,
    MODE_STOPPING, // a limit is past, and these are the last steps
    MODE_OFF,
} mode;

static enum event stop_reason;
static int steps_left;
static bool has_run_unwatched; // so the frames are out of date
static bool is_open;
static struct sigaction crash_handlers[NSIG];
static pthread_t followed_thread;

static long setting(const char *name) {
    const char *value = getenv(name);
    return value == NULL ? 0 : strtol(value, NULL, 10);
}

static void arm_all(void) {
    for (struct function *function = code_functions(); function; function = function->next) {
        for (uintptr_t address = function->start; address < function->end; address++) {
            struct site *site = &function->sites[address - function->start];
            if (site->is_disarmed) {
                site->is_disarmed = false;
                machine_arm(address);
            }
        }
    }
}

static void catch_up(void) {
    if (has_run_unwatched) {
        has_run_unwatched = false;
        frames_rebuild();
        snapshot_note_gap();
    }
}

static void take_last_step(enum event event) {
    if (mode == MODE_OFF || !is_open || !pthread_equal(pthread_self(), followed_thread)) {
        return;
    }
    mode = MODE_OFF;
    fflush_unlocked(stdout);
    catch_up();
    // A stack runs out while a call is being set up, before it has any variables.
    if (frames_count() > 0 && frames_innermost()->line == 0) {
        frames_pop();
    }
    if (frames_count() > 0) {
        snapshot_take(event, 0);
    }
}

static void on_fault(void) {
    take_last_step(EVENT_FAULT);
}

static _Noreturn void stop(void) {
    take_last_step(stop_reason);
    _exit(EXIT_FAILURE);
}

static void take_step(enum event event, uintptr_t result) {
    snapshot_take(event, result);
    if (--steps_left > 0) {
        return;
    }
    if (mode != MODE_STOPPING) {
        mode = MODE_SKIMMING;
    } else if (event == EVENT_LINE) {
        stop();
    }
}

// A line has many traps. It is a new step when it follows another line, or is jumped back into.
static void reach_line(struct frame *frame, uintptr_t trap, int line, const ucontext_t *context) {
    const bool jumped_back = trap <= frame->bearings.address;
    // clang jumps back from the step of a `for` to its condition, which is the same turn.
    const bool is_new_step = line != frame->line || (jumped_back && !frame->came_from_below);
    frame->came_from_below =
        line < frame->line || (!is_new_step && !jumped_back && frame->came_from_below);
    frame->bearings.address = trap;
    if (frame->line == 0) {
        frame->bearings.registers = machine_registers(context);
        take_step(EVENT_CALL, 0);
    }
    if (is_new_step) {
        frame->furthest_line =
            frame->line > frame->furthest_line ? frame->line : frame->furthest_line;
        frame->line = line;
        frame->line_start = trap;
        take_step(EVENT_LINE, 0);
    }
}

static void follow_trap(const struct function *function, uintptr_t trap,
                        const ucontext_t *context) {
    const struct registers registers = machine_registers(context);
    frames_drop_below(machine_stack_pointer(&registers) + !machine_returns_after(trap));
    if (trap == function->start) {
        const uintptr_t frame_address = machine_frame_address(&registers);
        frames_drop_below(frame_address + 1);
        if (frames_count() == 0) {
            objects_forget();
            __sanitizer_set_death_callback(on_fault); // the guard may have set its own since
        }
        frames_push(function, frame_address);
    }
    struct frame *frame = frames_innermost();
    const int line = function->sites[trap - function->start].line;
    if (frame == NULL || frame->function != function) {
        return;
    }
    if (machine_returns_after(trap)) {
        if (frame->line != 0) {
            take_step(EVENT_RETURN, snapshot_find_result(function->result, context));
        }
        frames_pop();
    } else if (line != 0) {
        reach_line(frame, trap, line, context);
    }
}

static void handle_trap(uintptr_t trap, const ucontext_t *context) {
    code_load(trap);
    struct function *function = code_function_at(trap);
    struct site *site = function == NULL ? NULL : &function->sites[trap - function->start];
    if (site == NULL || mode == MODE_OFF) {
        machine_disarm(trap);
        return;
    }
    if (site->line != 0 && !function->anchor.is_known) {
        const struct registers registers = machine_registers(context);
        function->anchor = anchor_learn(&registers, function->start);
    }
    // Where a call is half made or half undone, its variables cannot be found afresh.
    const bool can_resume = !has_run_unwatched || trap == function->start ||
                            (site->line != 0 && !machine_returns_after(trap));
    if (mode == MODE_WAITING || (mode == MODE_SKIMMING && site->hits >= OFTEN)) {
        site->is_disarmed = true;
        has_run_unwatched = true;
        machine_disarm(trap);
        return;
    }
    site->hits += site->hits < OFTEN;
    if (!can_resume || !pthread_equal(pthread_self(), followed_thread)) {
        return;
    }
    if (mode == MODE_SKIMMING) {
        mode = MODE_STEPPING;
        steps_left = STEPS_BETWEEN_SKIMS;
        arm_all();
    }
    catch_up();
    follow_trap(function, trap, context);
}

static void on_trap(int signal_number, siginfo_t *details, void *context) {
    (void)signal_number;
    (void)details;
    const int programs_errno = errno;
    handle_trap(machine_pass_trap(context), context);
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

static void begin_to_stop(enum event reason) {
    if (mode != MODE_STOPPING && mode != MODE_OFF) {
        mode = MODE_STOPPING;
        stop_reason = reason;
        steps_left = TRACE_LAST_STEPS;
        arm_all();
        set_alarm(CLOCK_MONOTONIC, GRACE_MS);
    }
}

// The second time, the code has not come to enough traps: it is in a library's function.
static void on_limit(int signal_number) {
    if (mode == MODE_STOPPING || mode == MODE_OFF) {
        stop();
    }
    begin_to_stop(signal_number == SIGINT ? EVENT_INTERRUPT : EVENT_TIMEOUT);
}

static void on_flood(void) {
    begin_to_stop(EVENT_FLOOD);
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
    __sanitizer_set_death_callback(on_fault);
    handle(SIGVTALRM, (struct sigaction){.sa_handler = on_limit});
    handle(SIGINT, (struct sigaction){.sa_handler = on_limit});
    set_alarm(CLOCK_PROCESS_CPUTIME_ID, setting(ENV_TRACE_CPU_MS));
}

static void begin_stepping(void) {
    open_recording();
    journal_copy_output(on_flood);
    arm_all();
    has_run_unwatched = false;
    mode = MODE_STEPPING;
    steps_left = STEPS_BEFORE_SKIMMING;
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
    on_fault();
    __assert_fail(condition, file, line, function);
}

static void turn_off(void) {
    mode = MODE_OFF;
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
    followed_thread = pthread_self();
    pthread_atfork(NULL, NULL, turn_off);
    if (getenv(ENV_TRACE_FOLDER) == NULL) {
        turn_off();
    } else if (setting(ENV_TRACE_CASE) == TRACE_ONLY_FAULT) {
        open_recording();
    } else if (setting(ENV_TRACE_CASE) == TRACE_WHOLE_RUN) {
        begin_stepping();
    } else if (&harness_on_case != NULL) {
        harness_on_case = begin_case;
    }
}

#include "recorder/steps.h"

#include <pthread.h>
#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "recorder/objects.h"
#include "recorder/protocol.h"

enum {
    STEPS_BEFORE_SKIMMING = TRACE_FIRST_STEPS + 2 * TRACE_LAST_STEPS,
    STEPS_BETWEEN_SKIMS = 60,
    OFTEN = 8,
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
static bool is_watching;
static pthread_t followed_thread;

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
    if (mode == MODE_OFF || !is_watching || !pthread_equal(pthread_self(), followed_thread)) {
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

void steps_on_fault(void) {
    take_last_step(EVENT_FAULT);
}

void steps_stop(void) {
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
        steps_stop();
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
            __sanitizer_set_death_callback(steps_on_fault); // the guard may have set its own since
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

void steps_on_trap(uintptr_t trap, const ucontext_t *context) {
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
    if (site->hits < OFTEN) {
        site->hits++;
    }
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

void steps_watch(void) {
    is_watching = true;
    followed_thread = pthread_self();
    __sanitizer_set_death_callback(steps_on_fault);
}

void steps_begin(void) {
    arm_all();
    has_run_unwatched = false;
    mode = MODE_STEPPING;
    steps_left = STEPS_BEFORE_SKIMMING;
}

void steps_turn_off(void) {
    mode = MODE_OFF;
}

bool steps_begin_to_stop(enum event reason) {
    if (mode == MODE_STOPPING || mode == MODE_OFF) {
        return false;
    }
    mode = MODE_STOPPING;
    stop_reason = reason;
    steps_left = TRACE_LAST_STEPS;
    arm_all();
    return true;
}

#include "common/steps.h"

#include <limits.h>
#include <stdint.h>

#include "common/stop.h"
#include "common/watch.h"

enum {
    STEPS_A_CALL = 2,
    // Every browser's own stack has room for this many calls of a usual function.
    DEEPEST_CALL = 2000,
    STACK_BYTES = 8 * MEGABYTE,
};

const struct place *system_place;
long long system_steps_left = LLONG_MAX;
bool system_stack_has_overflowed;

static int depth;
static size_t stack_bytes = STACK_BYTES;

// The stack may be anywhere by now, so nothing that needs it can be called.
// The page hears of the trap, mends the stack and calls system_trapped.
void steps_check_stack(const void *start, size_t size) {
    const uintptr_t used = (uintptr_t)&__stack_high - (uintptr_t)start;
    if (used > stack_bytes || size > stack_bytes || depth > DEEPEST_CALL) {
        system_stack_has_overflowed = true;
        __builtin_trap();
    }
}

const struct place *system_enter(void) {
    depth++;
    steps_check_stack(__builtin_frame_address(0), 0);
    steps_take(STEPS_A_CALL);
    return system_place;
}

void system_leave(const struct place *caller) {
    depth--;
    system_place = caller;
}

void system_step(void) {
    steps_take(1);
}

__attribute__((noinline)) void steps_stop_for_time(void) {
    system_stop(
        (struct finding){.kind = FINDING_TIMEOUT, .limit = system_setting(ENV_CPU_SECONDS)});
}

long long steps_allowed(void) {
    return (long long)system_setting(ENV_CPU_SECONDS) * WATCH_STEPS_A_SECOND;
}

void steps_start(void) {
    system_steps_left = steps_allowed();
}

void steps_lift_limits(void) {
    system_steps_left = LLONG_MAX;
    stack_bytes = STACK_BYTES;
    depth = 0;
}

struct place steps_place(void) {
    return system_place == NULL ? (struct place){0} : *system_place;
}

void steps_shrink_stack(size_t size) {
    stack_bytes = size;
}

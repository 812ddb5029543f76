// What the page calls when the program cannot go on by itself. The page has
// put the stack back to its top by then. See web/src/engine/machine/instance.ts.
#include "common/steps.h"
#include "common/stop.h"

// In the order that the page has them.
enum trap {
    TRAP_OF_OTHER_SORT,
    TRAP_OUT_OF_STACK,
    TRAP_MISSING_FUNCTION,
    TRAP_UNDEFINED_FUNCTION,
    TRAP_FORBIDDEN_CALL,
    TRAP_COUNT
};

static const enum finding_kind KINDS[TRAP_COUNT] = {
    [TRAP_OF_OTHER_SORT] = FINDING_WILD_ADDRESS,
    [TRAP_OUT_OF_STACK] = FINDING_STACK_OVERFLOW,
    [TRAP_MISSING_FUNCTION] = FINDING_MISSING_FUNCTION,
    [TRAP_UNDEFINED_FUNCTION] = FINDING_UNDEFINED_FUNCTION,
    [TRAP_FORBIDDEN_CALL] = FINDING_FORBIDDEN_CALL,
};

// The page writes the function's name here first.
char system_trap_name[RECORD_NAME_SIZE];

void system_trapped(enum trap trap) {
    system_stop((struct finding){
        .kind = system_stack_has_overflowed ? FINDING_STACK_OVERFLOW : KINDS[trap],
        .name = system_trap_name,
    });
}

#include "explain/unset_note.h"

const char *unset_note(struct unset_check check) {
    const char *reason = unset_cure(check.state);
    if (check.state == UNSET_NOT_COMPILED) {
        reason = "That takes clang, which does not accept this code, though gcc does.";
    } else if (check.state == UNSET_UNKNOWN_FUNCTION) {
        reason = format("The check cannot tell what %s sets.", check.name);
    } else if (check.state == UNSET_INCOMPLETE) {
        reason = format("That takes a second run, in which %s did not reach its end.", check.name);
    }
    return reason == NULL ? NULL : format("Not checked for values that were never set. %s", reason);
}

#include "check/style.h"

#include <signal.h>

#include "check/spares.h"

struct strings style_words(const struct toolchain *toolchain) {
    return STRINGS(toolchain->formatter, "--assume-filename=source.c");
}

// clang-format reads the text first, and only then looks for the style.
static bool give_to_spare(struct workshop workshop, const char *source, struct process *process) {
    if (workshop.spares == NULL || !spare_is_ready(&workshop.spares->formatter)) {
        return false;
    }
    struct error ignored;
    workshop.folder = workshop.spares->formatter.folder;
    return workshop_copy(&workshop, STRINGS(STYLE_FILE), &ignored) &&
           spare_use(&workshop.spares->formatter, source, process);
}

bool style_start(const struct workshop *workshop, const char *source, struct process *process,
                 struct error *error) {
    struct command command = workshop_command(workshop, style_words(workshop->toolchain));
    command.input = source;
    return give_to_spare(*workshop, source, process) || process_start(&command, process, error);
}

bool style_finish(struct process *process, const char **formatted, struct error *error) {
    struct ending ending;
    if (!process_finish(process, &ending, error)) {
        return false;
    }
    *formatted = ending.status == 0 ? ending.output : NULL;
    // A crash or a limit is the file's doing.
    return ending.status == 0 || (ending.signal != 0 && ending.signal != SIGKILL) ||
           fail(error, "clang-format failed: %s", text_trim(ending.errors));
}

#include "check/style.h"

#include <signal.h>

bool style_start(const struct workshop *workshop, const char *source, struct process *process,
                 struct error *error) {
    struct command command = workshop_command(
        workshop, STRINGS(workshop->toolchain->formatter, "--assume-filename=source.c"));
    command.input = source;
    return process_start(&command, process, error);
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

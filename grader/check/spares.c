#include "check/spares.h"

#include <ctype.h>

#include "base/path.h"
#include "base/scratch.h"

void spare_start(struct spare *spare, struct workshop workshop, struct strings words) {
    struct error ignored;
    spare->folder = workshop.folder = scratch_make(&ignored);
    struct command command = workshop_command(&workshop, words);
    command.awaits_input = true;
    spare->is_waiting = spare->folder != NULL && process_start(&command, &spare->process, &ignored);
}

// In a long wait, the system may have cleared out its temporary files.
bool spare_is_ready(const struct spare *spare) {
    return spare->is_waiting && is_folder(spare->folder);
}

bool spare_use(struct spare *spare, const char *input, struct process *process) {
    spare->is_waiting = false;
    *process = spare->process;
    if (!process_feed(process, input)) {
        process_abandon(process);
        return false;
    }
    return true;
}

// An argument that begins with @ names a file of more arguments.
struct strings spare_compiler_words(const char *clang) {
    return STRINGS(clang, "@/dev/stdin");
}

// In such a file, a backslash makes the next character an ordinary one.
static const char *argument_file(struct strings step) {
    struct buffer input = {0};
    for (size_t i = 1; i < step.count; i++) {
        for (const char *letter = step.items[i]; *letter != '\0'; letter++) {
            buffer_add(&input, isalnum((unsigned char)*letter) ? "" : "\\");
            buffer_add_bytes(&input, letter, 1);
        }
        buffer_add(&input, "\n");
    }
    return buffer_text(&input);
}

struct steps spare_compile(struct spare *spare, struct steps steps) {
    struct process process;
    struct ending ending;
    struct error ignored;
    const bool has_compiled = spare_use(spare, argument_file(steps.items[0]), &process) &&
                              process_finish(&process, &ending, &ignored) && ending.status == 0;
    struct steps left = {0};
    for (size_t i = has_compiled ? 1 : 0; i < steps.count; i++) {
        APPEND(left, steps.items[i]);
    }
    return left;
}

static void close_spare(struct spare *spare) {
    if (spare->is_waiting) {
        process_abandon(&spare->process);
    }
    spare->is_waiting = false;
}

void spares_close(struct spares *spares) {
    close_spare(&spares->formatter);
    close_spare(&spares->compiler);
}

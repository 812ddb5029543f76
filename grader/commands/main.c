// The program behind every make target:
//
//     build/course check LESSON=23
//
// It runs at the top of the course. docs/architecture.md is the map.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/display.h"
#include "base/scratch.h"
#include "commands/commands.h"
#include "commands/update.h"
#include "commands/variables.h"
#include "process/signals.h"
#include "report/terminal.h"

enum needs {
    NEEDS_NOTHING, // it can mend a course that cannot be read
    NEEDS_COURSE,
    NEEDS_TOOLS
};

static const struct command_entry {
    const char *name;
    command_function *run;
    enum needs needs;
    const char *variables; // beside COMMON_VARIABLES
} COMMANDS[] = {
    {"next", command_next, NEEDS_TOOLS, "LESSON"},
    {"progress", command_progress, NEEDS_TOOLS, ""},
    {"check", command_check, NEEDS_TOOLS, "LESSON DRILL"},
    {"watch", command_watch, NEEDS_TOOLS, "LESSON DRILL"},
    {"drill", command_drill, NEEDS_TOOLS, "LESSON DRILL ANSWER FORCE"},
    {"read", command_read, NEEDS_TOOLS, "LESSON"},
    {"solution", command_solution, NEEDS_TOOLS, "LESSON DRILL FORCE"},
    {"hint", command_hint, NEEDS_TOOLS, "LESSON TASK"},
    {"run", command_run, NEEDS_TOOLS, "LESSON DRILL FILE EXAMPLE ARGS FORCE"},
    {"trace", command_trace, NEEDS_TOOLS, "LESSON TASK FILE EXAMPLE DRILL ARGS FORCE"},
    {"debug", command_debug, NEEDS_TOOLS, "LESSON TASK"},
    {"play", command_play, NEEDS_TOOLS, "GAME ARGS"},
    {"format", command_format, NEEDS_TOOLS, "LESSON LESSONS DRILL"},
    {"reset", command_reset, NEEDS_TOOLS, "LESSON DRILL"},
    {"submit", command_submit, NEEDS_TOOLS, "LESSONS"},
    {"update", command_update, NEEDS_NOTHING, "FROM"},
    {"setup", command_setup, NEEDS_TOOLS, ""},
    {"doctor", command_doctor, NEEDS_TOOLS, ""},
    {"grade", command_grade, NEEDS_TOOLS, "LESSONS FROM CLASS ROSTER SECTION COLUMN OUT SANDBOX"},
    {"term", command_term, NEEDS_TOOLS, "FROM OUT ARCHIVE SANDBOX"},
    {"similar", command_similar, NEEDS_TOOLS, "LESSONS CLASS ROSTER SECTION ARCHIVE OUT"},
    {"demo", command_demo, NEEDS_TOOLS, "LESSONS"},
    {"handout", command_handout, NEEDS_COURSE, "LESSONS RELEASED"},
    {"site", command_site, NEEDS_TOOLS, "LESSONS RELEASED PORT"},
    {"gradescope", command_gradescope, NEEDS_COURSE, "LESSONS"},
    {"autograde", command_autograde, NEEDS_TOOLS, "LESSONS FROM OUT SANDBOX"},
    {"warm-cache", command_warm_cache, NEEDS_TOOLS, "LESSONS"},
    {"verify", command_verify, NEEDS_TOOLS, "LESSON LESSONS"},
    {"mutate", command_mutate, NEEDS_TOOLS, "LESSON LESSONS"},
    {"starters", command_starters, NEEDS_COURSE, "LESSONS CHECK"},
    {"new-lesson", command_new_lesson, NEEDS_COURSE, "NAME"},
    {"new-assignment", command_new_assignment, NEEDS_COURSE, "NAME"},
    {"outputs", command_outputs, NEEDS_TOOLS, "LESSON"},
};

static const char COMMON_VARIABLES[] = "CC JOBS SEED";
// Read by scripts/, or from the environment, into which make puts them.
static const char SCRIPTS_VARIABLES[] = "PART BASELINE COURSE_CACHE NO_COLOR TMPDIR";

static const struct command_entry *find_command(const char *name) {
    for (size_t i = 0; i < COUNT(COMMANDS); i++) {
        if (text_equal(COMMANDS[i].name, name)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

// One make line may run several targets, so any command's variable is known.
static bool check_variables(const struct command_entry *command, struct strings variables,
                            struct error *error) {
    struct strings known = text_split(format("%s %s", COMMON_VARIABLES, SCRIPTS_VARIABLES), " ");
    for (size_t i = 0; i < COUNT(COMMANDS); i++) {
        strings_add_all(&known, text_split(COMMANDS[i].variables, " "));
    }
    const char *own = format("%s %s", command->variables, COMMON_VARIABLES);
    return variables_check(variables, known, text_split(own, " "), error);
}

static bool run(struct strings words, struct session *session, struct error *error) {
    const struct command_entry *command = find_command(words.count > 1 ? words.items[1] : "");
    if (command == NULL) {
        return fail(error, "Run this program through make: `make help` lists the commands.");
    }
    const struct strings variables = {.items = words.items + 2, .count = words.count - 2};
    *session = (struct session){.variables = variables_expanded(variables)};
    return check_variables(command, variables, error) &&
           settle_copy(command->run == command_update, error) &&
           (command->needs == NEEDS_NOTHING || session_open(session, error)) &&
           (command->needs != NEEDS_TOOLS || session_open_tools(session, error)) &&
           command->run(session, error);
}

// A terminal would break a long line in the middle of a word. A log keeps it whole.
static const char *fitted_message(const char *message) {
    const struct strings lines = text_lines(printable(message));
    for (size_t i = 0; i < lines.count && isatty(STDERR_FILENO); i++) {
        if (lines.items[i][0] != ' ') {
            lines.items[i] = strings_join(text_wrap(lines.items[i], SCREEN_COLUMNS - 1), "\n");
        }
    }
    return strings_join(lines, "\n");
}

int main(int argc, char *argv[]) {
    const struct region everything = region_open();
    signals_install();
    scratch_sweep();

    struct strings words = {0};
    for (int i = 0; i < argc; i++) {
        APPEND(words, argv[i]);
    }
    struct error error = {0};
    struct session session = {0};
    const bool succeeded = run(words, &session, &error);
    signals_obey();
    if (!succeeded && error.message != NULL) {
        fflush(stdout);
        fprintf(stderr, "%s\n", fitted_message(error.message));
    }
    region_release(everything);
    if (succeeded) {
        return EXIT_SUCCESS;
    }
    return session.failing_status > 0 ? session.failing_status : EXIT_FAILURE;
}

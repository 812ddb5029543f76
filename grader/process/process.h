// Runs a command under limits and collects what it prints. Its words reach it
// exactly as given, and nothing that it starts outlives it.
#ifndef PROCESS_PROCESS_H
#define PROCESS_PROCESS_H

#include <sys/types.h>

#include "base/error.h"
#include "process/sandbox.h"

struct command {
    struct strings words; // the program, found on PATH, and its arguments
    struct strings variables; // "NAME=value"; only PATH and the like are added
    const char *folder; // where it starts; NULL for here
    const char *input; // NULL for none
    bool awaits_input; // from process_feed, in place of that
    const struct sandbox *sandbox; // NULL for none; else `folder` is all it may write
    // 0 means no limit.
    int cpu_seconds;
    int wall_seconds;
    int memory_mb; // of address space, so not for programs with sanitizers
    int file_mb;
};

struct process {
    pid_t id;
    int input; // -1 unless it awaits some
    int output;
    int errors;
    double started;
    int wall_seconds;
};

struct ending {
    int status; // -1 unless it exited
    int signal; // 0 unless one killed it
    bool ran_out_of_time; // by the wall clock
    double seconds;
    const char *output;
    const char *errors;
};

// The program's path, or NULL if it is not installed.
const char *program_find(const char *name);

// Every process that starts must be finished.
bool process_start(const struct command *command, struct process *process, struct error *error);

// Gives a process all the input that it awaits, and starts its time limit. False
// if it has ended, or there is more than a pipe holds.
bool process_feed(struct process *process, const char *input);

// False if it could not be started after all, or the grader was interrupted.
bool process_finish(struct process *process, struct ending *ending, struct error *error);

// Finishes one whose work is no longer wanted, at once.
void process_abandon(struct process *process);

bool process_run(const struct command *command, struct ending *ending, struct error *error);

// For the grader's own tools: any status but 0 is an error too.
bool process_require(const struct command *command, struct error *error);

// Runs a program on the user's terminal, with their environment plus the
// command's variables and no limits. Ctrl-C goes to it, not to the grader.
// Input, if given, comes from the command. `ending` holds no output.
bool process_attend(const struct command *command, struct ending *ending, struct error *error);

#endif

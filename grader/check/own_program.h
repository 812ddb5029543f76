// A whole program of the learner's, such as a file of theirs or a lesson's
// example, built with the recorder and run outside any test.
#ifndef CHECK_OWN_PROGRAM_H
#define CHECK_OWN_PROGRAM_H

#include "check/recording.h"
#include "check/work.h"

struct own_program {
    struct modules own; // which a trace follows
    struct modules others;
    struct strings libraries; // -l options
    struct strings arguments;
    const char *input; // NULL for the keyboard, or whatever is piped in
};

struct own_run {
    int status; // -1 unless it exited
    const struct failure *failure; // NULL unless it has a fault
    struct trace trace;
};

// A program of these files. If they include a lesson's header, they are linked
// with that lesson's file in `work`, and with all that the lesson uses.
// `lesson` is the one that they belong to, or NULL for any.
bool own_program_of(const struct checker *checker, struct work work, const struct exercise *lesson,
                    struct sources files, struct own_program *program, struct error *error);

// All that a trace follows, and a story may quote.
struct sources own_program_files(const struct own_program *program);

// The build's diagnostics are those of its own modules.
bool own_program_build(const struct workshop *workshop, const struct own_program *program,
                       struct build *build, struct error *error);

// `recording` needs no files. Unless the program has its input, it runs on the terminal.
bool own_program_run(const struct workshop *workshop, const struct own_program *program,
                     struct recording recording, struct own_run *run, struct error *error);

#endif

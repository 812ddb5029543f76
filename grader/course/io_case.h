// A case of input and output: one run of the learner's whole program.
#ifndef COURSE_IO_CASE_H
#define COURSE_IO_CASE_H

#include "base/text.h"
#include "core/comparison.h"

// A file in the folder where the program runs.
struct case_file {
    const char *name;
    struct bytes contents;
};

struct case_files {
    LIST(struct case_file);
};

struct io_case {
    const char *name; // with no spaces, and unique in its exercise
    const char *task;
    const char *title; // "the case in cold.in"
    bool is_hidden;
    struct strings paths; // the files that it was read from, if any

    struct strings arguments;
    const char *input;
    struct case_files given_files;

    const char *output; // NULL until it has been written
    const char *output_path;
    bool checks_status;
    int status;
    struct case_files expected_files;
};

struct io_cases {
    LIST(struct io_case);
};

// The cases, as the harness reads them from CASES_FILE. `data` is given to them all.
struct bytes io_cases_pack(struct io_cases cases, struct case_files data,
                           struct comparison comparison);

#endif

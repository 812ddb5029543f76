// Reads a folder of cases, under the names that people give them: cold.in with
// cold.out, 1.in with 1.ans, input1.txt with output1.txt, in/1.txt with out/1.txt.
#ifndef COURSE_CASE_FOLDER_H
#define COURSE_CASE_FOLDER_H

#include "base/error.h"
#include "course/io_case.h"

enum case_part {
    PART_INPUT,
    PART_OUTPUT,
    PART_ARGUMENTS,
    PART_STATUS,
    PART_GIVEN_FILE,
    PART_EXPECTED_FILE,
    PART_NONE
};

// What a file is to a case, by its path in the folder of cases.
struct case_name {
    enum case_part part;
    const char *name; // the case's
    const char *file; // for a given or expected file: its name for the program
};

struct case_name case_name_of(const char *path);

// The cases that these files of `folder` make, in order, with no tasks yet. A
// case may lack its output, but not its input. No file may be over `most_mb`.
bool cases_read(const char *folder, struct strings names, int most_mb, struct io_cases *cases,
                struct error *error);

// A file for a program to read or write. Text gets plain line ends, and the rest is kept as it is.
bool case_file_read(const char *path, int most_mb, struct bytes *contents, struct error *error);

#endif

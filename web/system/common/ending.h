// How a test or a program ended. It is written to a file for whoever started
// it, and in the end reaches web/judge/, which is built for the same machine.
#ifndef SYSTEM_ENDING_H
#define SYSTEM_ENDING_H

#include "guard/record.h"
#include "verdict/finding.h"

#define ENDING_FILE "/ending" // of the last process to end
#define ENDINGS_FILE "/endings" // of every test that ran, one after another

// The texts of a finding, whose pointers mean nothing in another process.
enum ending_text {
    TEXT_NAME,
    TEXT_TYPE,
    TEXT_VALUE,
    TEXT_PLACES, // a file and a function for each place
    TEXT_COUNT = TEXT_PLACES + 2 * 3
};

struct run_ending {
    struct test_record record;
    struct finding finding; // if the outcome is OUTCOME_STOPPED
    char texts[TEXT_COUNT][RECORD_NAME_SIZE];
};

// Where a finding keeps one of its texts.
static inline const char **finding_text(struct finding *finding, enum ending_text text) {
    const char **const members[TEXT_COUNT] = {
        &finding->name,
        &finding->type,
        &finding->value,
        &finding->fault.file,
        &finding->fault.function,
        &finding->allocated.file,
        &finding->allocated.function,
        &finding->freed.file,
        &finding->freed.function,
    };
    return members[text];
}

#endif

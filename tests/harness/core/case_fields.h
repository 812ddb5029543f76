// The file in which the grader hands the harness an exercise's cases of input
// and output. It is a row of fields, each written as "FIELD SIZE\nBYTES\n".
#ifndef CORE_CASE_FIELDS_H
#define CORE_CASE_FIELDS_H

#define CASES_FILE "cases"

enum case_field {
    // These come first, and so do any files that every test is given.
    FIELD_STRICTNESS,
    FIELD_TOLERANCE,

    // Either begins a case, and holds its name. The rest follow in this order.
    FIELD_CASE,
    FIELD_HIDDEN_CASE,

    FIELD_TASK,
    FIELD_TITLE,
    FIELD_ARGUMENT,
    FIELD_FILE_NAME, // of the file in the next field
    FIELD_GIVEN_FILE,
    FIELD_INPUT,
    FIELD_OUTPUT,
    FIELD_STATUS,
    FIELD_EXPECTED_FILE,
};

#endif

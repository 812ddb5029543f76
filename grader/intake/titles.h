// The titles of a roster's columns, in the languages that we know.
#ifndef INTAKE_TITLES_H
#define INTAKE_TITLES_H

#include <stdint.h>

#include "base/text.h"

#define NO_COLUMN SIZE_MAX

enum title {
    // What tells one person from another, the likeliest to be their id first.
    TITLE_ID,
    TITLE_NUMBER,
    TITLE_LOGIN,
    TITLE_EMAIL,

    TITLE_NAME,
    TITLE_FIRST_NAME,
    TITLE_LAST_NAME,
    TITLE_SECTION,
    TITLE_GROUP,

    // Of Moodle's grading worksheet.
    TITLE_STATUS,
    TITLE_GRADE,
    TITLE_MAXIMUM,
    TITLE_SCALE,
    TITLE_CHANGEABLE,
    TITLE_SUBMITTED,
    TITLE_GRADED,

    TITLE_OTHER,
};

enum title title_of(const char *cell);

// Folded, with one space for any run of punctuation.
const char *plain_words(const char *text);

#endif

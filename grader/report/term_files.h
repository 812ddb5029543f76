// A term's marks for spreadsheets, and for the next run to compare with.
#ifndef REPORT_TERM_FILES_H
#define REPORT_TERM_FILES_H

#include "report/term_words.h"

const char *term_csv(const struct term_book *book);

// For Moodle's import of grades, which finds students by e-mail address. NULL
// unless the work came from Moodle, and some addresses are known.
const char *term_moodle_csv(const struct term_book *book);

// term.json, format 1.
const char *term_json(const struct term_book *book);

// A line for each mark and total that differs from the term.json at `path`, with the reason.
struct strings term_changes(const struct term_book *book, const char *path);

#endif

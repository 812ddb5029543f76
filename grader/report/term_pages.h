// A term's pages: the instructor's, and one for each student.
#ifndef REPORT_TERM_PAGES_H
#define REPORT_TERM_PAGES_H

#include "report/term_words.h"

// Where a student's page goes, from the instructor's.
const char *member_page_path(const struct term_book *book, const struct member *member);

// Both are NULL on failure.
const char *term_page(const struct term_book *book, struct strings warnings, struct error *error);
const char *member_page(const struct term_book *book, const struct member *member,
                        struct error *error);

#endif

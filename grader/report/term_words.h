// A term's marks in words.
#ifndef REPORT_TERM_WORDS_H
#define REPORT_TERM_WORDS_H

#include "classroom/term_marks.h"

// All that the term's reports are made from.
struct term_book {
    const struct course *course;
    const struct term *term;
    const struct roster *roster; // or NULL
    const struct grades *grades; // for each section
    struct members members;
};

// As in a spreadsheet: "85.5", "EX", or "" where there is none.
const char *mark_cell(const struct term_mark *mark);
const char *total_cell(const struct member *member);

// How the mark came about, in a few sentences.
const char *mark_account(const struct term *term, size_t section, const struct term_mark *mark);

// That, and then the instructor's comments.
struct strings mark_notes(const struct term *term, size_t section, const struct term_mark *mark);

// What the instructor should know before trusting the marks, each a sentence.
struct strings term_warnings(const struct term_book *book);

#endif

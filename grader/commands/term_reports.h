// Writing the reports of a term.
#ifndef COMMANDS_TERM_REPORTS_H
#define COMMANDS_TERM_REPORTS_H

#include "classroom/gradebook.h"
#include "commands/grading.h"
#include "report/term_words.h"

// Replaces OUT whole, and prints what the instructor should know.
bool term_publish(struct grading *grading, const struct term_book *book,
                  const struct gradebook *gradebook, struct error *error);

#endif

// Finds a student's file for each lesson among all that they handed in. It
// never guesses between two different files, and says what it left aside.
#ifndef INTAKE_SELECTION_H
#define INTAKE_SELECTION_H

#include "intake/choices.h"
#include "intake/class.h"

bool select_files(const struct course *course, const struct lister *lister,
                  const struct submission *submission, struct exercises exercises,
                  struct selection *selection, struct error *error);

#endif

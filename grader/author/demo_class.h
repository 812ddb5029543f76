// A small class of made-up students, as Canvas would hand it over. Their faults
// are the lessons' own named mistakes.
#ifndef AUTHOR_DEMO_CLASS_H
#define AUTHOR_DEMO_CLASS_H

#include "course/course.h"

// Writes submissions.zip and gradebook.csv in the folder.
bool demo_write_class(const char *folder, struct exercises lessons, struct error *error);

// Writes a folder for `make term`, with a week for each lesson.
bool demo_write_term(const char *folder, struct exercises lessons, struct error *error);

#endif

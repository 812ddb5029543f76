// Which of the files in a hand-in is the answer to a lesson.
#ifndef INTAKE_LESSON_FILES_H
#define INTAKE_LESSON_FILES_H

#include "intake/choices.h"
#include "intake/search.h"

// Adds to the search's notes and claims. With `is_only_hope`, any C file will do.
struct choice lesson_choose(struct search *search, const struct exercise *exercise,
                            bool is_only_hope);

#endif

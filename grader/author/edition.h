// An edition is a copy of the course with parts left out: the students'
// handout, or the heart of the Gradescope bundle. It is built from a list of
// what belongs, so that a new kind of file is left out until someone adds it.
#ifndef AUTHOR_EDITION_H
#define AUTHOR_EDITION_H

#include "course/course.h"

struct edition {
    struct exercises exercises; // with all that they use
    struct exercises solved; // those whose solution and debrief go in
    bool has_hidden_tests;
};

// Writes into a folder that does not exist yet.
bool edition_write(const struct course *course, const struct edition *edition, const char *folder,
                   struct error *error);

// Adds the files of one folder of grader/author/editions, filled in as templates.
bool edition_add_extras(const char *name, struct strings values, const char *folder,
                        struct error *error);

// Turns each link that leads nowhere in the folder's pages into plain words.
bool edition_mend_links(const char *folder, struct error *error);

#endif

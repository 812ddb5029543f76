// A term: the rules in term.ini, and the downloads beside it. docs/term.md
// describes the folder, in which nothing is ever written.
#ifndef CLASSROOM_TERM_H
#define CLASSROOM_TERM_H

#include "base/settings.h"
#include "classroom/lateness.h"
#include "course/course.h"

#define TERM_FILE "term.ini"

struct section {
    const char *name;
    struct exercises exercises;
    struct deadline due;
    double weight;
    const char *column; // in the LMS's gradebook; NULL for a new one
    struct strings downloads; // its parts; none yet, for a week to come
    const char *worksheet; // Moodle's, or NULL
};

struct term {
    const char *folder;
    const char *timezone; // NULL if it is not given
    const char *download_timezone; // of the LMS's clock; NULL if it is the same
    struct late_policy late;
    int drop_lowest;
    LIST(struct section) sections;
    const char *roster; // these two paths are NULL where there is no such file
    const char *adjustments;
    struct strings warnings;
};

bool term_read(const struct course *course, const char *folder, struct term *term,
               struct error *error);

// The part of that which reads term.ini's settings, and looks at no download.
bool term_from_settings(const struct course *course, const char *folder, struct settings settings,
                        struct term *term, struct error *error);

// Where the section that `typed` means is in the list; the count, if there is none.
size_t term_section_named(const struct term *term, const char *typed);

#endif

// What goes back into the LMS's gradebook: which column, out of how much, and
// which of the grades that are there already are replaced.
#ifndef CLASSROOM_GRADEBOOK_H
#define CLASSROOM_GRADEBOOK_H

#include "intake/grade_columns.h"

struct column {
    size_t index; // in the roster; NO_COLUMN for a new one
    const char *title;
    const char *points; // as the export has it; for a new column, `out_of`
    double out_of;
    enum decimal_mark mark;
    const char **cells; // for each person; NULL to leave theirs as it was
};

struct gradebook {
    const struct roster *roster; // NULL if there is nothing to import
    LIST(struct column) columns;
    struct strings replaced; // each grade that changes, old and new
    struct strings warnings; // each a sentence
};

enum award_kind {
    AWARD_SCORE,
    AWARD_IF_UNGRADED, // the score, unless the LMS has a grade already
    AWARD_EXCUSED,
};

struct award {
    enum award_kind kind;
    double share; // of full marks; above 1 with extra credit
};

// With no columns yet. `roster` may be NULL, or no LMS's export.
struct gradebook gradebook_begin(const struct roster *roster);

struct column_order {
    const char *wanted; // a column's title or number; or NULL...
    bool takes_only_one; // ...for the export's only assignment, if it has just one, or else...
    const char *title; // ...for a new column with this title
    double full_marks; // of a new column, or of one that does not say
};

// Fails if the wanted column is not there, or its maximum cannot be read. Moodle's
// worksheet has room for one column only.
bool gradebook_add_column(struct gradebook *gradebook, struct column_order order,
                          struct error *error);

// `person` is one of the roster's. Whoever gets no award keeps their cell.
void gradebook_award(struct gradebook *gradebook, size_t column, const struct person *person,
                     struct award award);

#endif

// One student's hand-in, opened up to be searched for their answers.
#ifndef INTAKE_SEARCH_H
#define INTAKE_SEARCH_H

#include "intake/listing.h"

struct search {
    const struct lister *lister;
    struct budget budget;
    struct entries entries; // with the archives among them opened
    const struct exercise **named_for; // for each entry, the lesson whose name it has, or NULL
    struct strings troubles;
    struct strings notes;
    struct strings assignments; // the names of all that the course has
    struct strings claimed; // paths that some lesson has considered
};

// Patterns for lies_in.
extern const char NEVER_THEIRS[]; // in a copy of the whole course, never the student's answer
extern const char COURSE_CODE[]; // not worth a remark
extern const char LESSON_FOLDER[];

// In any letter case, which Windows and macOS let change unnoticed.
bool lies_in(const char *folders, const char *path);

// Adds the entries, and what is in the archives among them, until the budget is spent.
bool search_open_entries(struct search *search, struct entries entries, int depth,
                         struct error *error);

// Sets `named_for`, once all are open.
void search_read_names(const struct course *course, struct search *search);

#endif

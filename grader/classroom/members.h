// One row for each student through the term, whatever each download calls them.
// Moodle gives them a new number for every assignment.
#ifndef CLASSROOM_MEMBERS_H
#define CLASSROOM_MEMBERS_H

#include "classroom/grades.h"
#include "classroom/term.h"

// What the instructor has decided about one student's section. Lines are 0 where there is none.
struct adjustment {
    struct deadline due;
    int due_line;
    double score;
    bool is_excused;
    int score_line;
    double add;
    int add_line;
    struct strings comments;
};

enum term_state {
    TERM_TO_COME, // the section has no download yet
    TERM_MARKED,
    TERM_EXCUSED,
    TERM_UNKNOWN, // the grader failed
};

// One student's section.
struct term_mark {
    struct student *student; // in the section's grades; or NULL
    struct arrival arrival;
    struct adjustment adjustment;

    // Set by term_mark_all.
    enum term_state state;
    double earned; // these are percentages
    int days_late;
    double penalty;
    double percent;
    bool is_dropped;
};

struct member {
    const char *id;
    const char *name;
    const struct person *person; // on the term's roster; or NULL
    const char *email; // or NULL
    struct strings aliases; // folded
    struct strings name_forms;
    struct term_mark *marks; // for each section
    bool has_total;
    double total;
};

struct members {
    LIST(struct member);
};

// `roster` may be NULL. `grades` has one for each section, with no students where
// there is no download.
struct members members_gather(const struct term *term, const struct roster *roster,
                              struct grades grades[]);

// Those whom an id, a login, an e-mail address or else a name could mean.
struct member_choice {
    LIST(struct member *);
};
struct member_choice members_named(struct members members, const char *typed);

bool has_handed_in(const struct term_mark *mark);

#endif

// Grading from end to end, for `make grade` and the commands built on it.
#ifndef COMMANDS_GRADING_H
#define COMMANDS_GRADING_H

#include "classroom/grades.h"
#include "commands/session.h"

// One run, which may grade any number of downloads under one sandbox.
struct grading {
    struct session *session;
    struct lister lister;
    struct strings hidden; // files and folders that students' code must not see
    bool needs_sandbox;
    bool is_confined; // the sandbox has been chosen and proved
};

struct grading_order {
    struct exercises exercises;
    struct strings downloads; // the parts of a class's; or none, for...
    const char *from; // ...one learner's work; or NULL too, for starter/
    const char *roster; // or NULL
    const char *section; // or NULL
};

// OUT and the order's own files are hidden without being named in `hidden`.
bool grading_open(struct session *session, struct strings hidden, struct grading *grading,
                  struct error *error);

// Reads the download and the roster, and enrols the students. It runs no code,
// so enrol for every order first, and mistakes in any of them show at once.
bool grading_enrol(struct grading *grading, struct grading_order order, struct grades *grades,
                   struct error *error);

// Gives the students their marks.
bool grading_run(struct grading *grading, struct grades *grades, struct error *error);

// After this, students' papers can no longer be read.
void grading_close(const struct grading *grading);

// From CLASS, FROM, ROSTER and SECTION.
struct grading_order session_order(const struct session *session, struct exercises exercises);

// Called with the finished grades, while the students' papers can still be read.
typedef bool grades_user(const struct session *session, const struct grades *grades,
                         struct error *error);

// All of the above, for the session's own order.
bool grade_with(struct session *session, struct exercises exercises, grades_user *use,
                struct error *error);

// OUT, or reports.
const char *reports_folder(const struct session *session);

#endif

#include "commands/grading.h"

#include <stdio.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/proof.h"
#include "classroom/enrolment.h"
#include "commands/rounds.h"

static const struct submission STARTER = {.id = "starter", .name = "starter"};

const char *reports_folder(const struct session *session) {
    const char *out = session_value(session, "OUT");
    return out == NULL ? "reports" : out;
}

struct grading_order session_order(const struct session *session, struct exercises exercises) {
    return (struct grading_order){exercises, STRINGS(session_value(session, "CLASS")),
                                  session_value(session, "FROM"), session_value(session, "ROSTER"),
                                  session_value(session, "SECTION")};
}

bool grading_open(struct session *session, struct strings hidden, struct grading *grading,
                  struct error *error) {
    const char *store = scratch_make(error);
    const char *reports = reports_folder(session);
    *grading = (struct grading){.session = session,
                                .lister = {&session->course.limits, store, path_resolve(reports)},
                                .hidden = hidden};
    strings_add_all(&grading->hidden, STRINGS(reports, store));
    session->checker.is_for_credit = !session->is_rehearsal;
    return store != NULL;
}

void grading_close(const struct grading *grading) {
    tree_remove(grading->lister.store);
}

// Only the course's own folders, or a lesson's within them. A student's may have
// been unpacked anywhere else in the checkout, even between those.
static bool is_own_code(const struct course *course, const char *from) {
    const char *path = path_resolve(from);
    const char *top = path_resolve(".");
    if (text_equal(path, path_join(top, "starter")) ||
        text_equal(path, path_join(top, "solutions"))) {
        return true;
    }
    for (size_t i = 0; i < course->lessons.count; i++) {
        const char *const *folders = course->lessons.items[i]->folders;
        if (path_is_within(path, path_join(top, folders[FOLDER_STARTER])) ||
            path_is_within(path, path_join(top, folders[FOLDER_SOLUTION]))) {
            return true;
        }
    }
    return false;
}

static bool read_class(struct grading *grading, struct grading_order order, struct class *class,
                       struct error *error) {
    const struct course *course = &grading->session->course;
    if (order.downloads.count > 0) {
        grading->needs_sandbox = true;
        return order.from == NULL
                   ? class_read(course, &grading->lister, order.downloads, class, error)
                   : fail(error, "Give CLASS for a class or FROM for one learner, not both.");
    }
    struct submission submission = STARTER;
    if (order.from != NULL && !submission_read(&grading->lister, order.from, &submission, error)) {
        return false;
    }
    grading->needs_sandbox =
        grading->needs_sandbox || (order.from != NULL && !is_own_code(course, order.from));
    class->is_starter = order.from == NULL;
    class->is_solutions =
        order.from != NULL &&
        text_equal(path_resolve(order.from), path_join(path_resolve("."), "solutions"));
    APPEND(class->submissions, submission);
    return true;
}

static bool read_roster(struct grading_order order, struct grades *grades, struct error *error) {
    if (order.roster == NULL) {
        return order.section == NULL || fail(error, "SECTION needs a ROSTER that has sections.");
    }
    struct roster *roster = allocate(sizeof *roster);
    if (!roster_read(order.roster, roster, error)) {
        return false;
    }
    roster_match(roster, grades->class);
    grades->roster = roster;
    return order.section == NULL || roster_keep_section(roster, order.section, error);
}

bool grading_enrol(struct grading *grading, struct grading_order order, struct grades *grades,
                   struct error *error) {
    struct class *class = allocate(sizeof *class);
    *grades = (struct grades){.checker = &grading->session->checker,
                              .adviser = &grading->session->adviser,
                              .exercises = order.exercises,
                              .sought = exercises_sought(order.exercises),
                              .class = class,
                              .section = order.section,
                              .spool = path_join(grading->lister.store, "spool")};
    if (!read_class(grading, order, class, error) || !read_roster(order, grades, error)) {
        return false;
    }
    strings_add_all(&grading->hidden, order.downloads);
    strings_add_all(&grading->hidden, STRINGS(order.from));
    strings_add_all(&grading->hidden, STRINGS(order.roster));
    grading->is_confined = false; // there is more to hide
    grades_enrol(grades);
    return true;
}

static bool confine(const struct grading *grading, struct error *error) {
    struct session *session = grading->session;
    const char *wanted = session_value(session, "SANDBOX");
    if (wanted != NULL && text_equal(wanted, "off")) {
        fputs("WARNING: SANDBOX=off. The code being graded runs with all your rights. It can\n"
              "WARNING: read the solutions, change or delete your files, and use the network.\n",
              stderr);
        return prove_machine(&session->checker, error);
    }
    return (wanted == NULL && !grading->needs_sandbox) ||
           choose_sandbox(&session->checker, wanted, grading->hidden, error);
}

bool grading_run(struct grading *grading, struct grades *grades, struct error *error) {
    grading->is_confined = grading->is_confined || confine(grading, error);
    return grading->is_confined &&
           rounds_run(grades, grades->class->is_starter ? NULL : &grading->lister,
                      grading->session->jobs, error);
}

bool grade_with(struct session *session, struct exercises exercises, grades_user *use,
                struct error *error) {
    struct grading grading;
    struct grades grades;
    if (!grading_open(session, (struct strings){0}, &grading, error)) {
        return false;
    }
    const bool succeeded =
        grading_enrol(&grading, session_order(session, exercises), &grades, error) &&
        grading_run(&grading, &grades, error) && use(session, &grades, error);
    grading_close(&grading);
    return succeeded;
}

// Three rounds of jobs: one a student, to find their files; one a bundle of
// files, for their style; then one a file. Nothing here remembers an earlier
// run. Resuming and regrading are quick because the heart caches every verdict
// as it is reached.
#include "commands/grading.h"

#include <stdio.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/proof.h"
#include "process/jobs.h"
#include "classroom/gradebook.h"
#include "report/terminal.h"
#include "classroom/enrolment.h"

enum {
    FILES_IN_BUNDLE = 32
};

struct grading {
    const struct session *session;
    struct lister lister;
    struct class class;
    struct roster roster;
    struct grades grades;
    bool is_starter;
    LIST(size_t) queue; // each is student * lessons + lesson
    struct progress progress;
};

const char *reports_folder(const struct session *session) {
    const char *out = session_value(session, "OUT");
    return out == NULL ? "reports" : out;
}

static bool read_submissions(struct grading *grading, struct error *error) {
    const struct session *session = grading->session;
    const char *class = session_value(session, "CLASS");
    const char *from = session_value(session, "FROM");
    if (class != NULL) {
        return from == NULL
                   ? class_read(&session->course, &grading->lister, STRINGS(class), &grading->class,
                                error)
                   : fail(error, "Give CLASS for a class or FROM for one learner, not both.");
    }
    struct submission submission = {.id = "starter", .name = "starter"};
    grading->is_starter = from == NULL;
    if (from != NULL && !submission_read(&grading->lister, from, &submission, error)) {
        return false;
    }
    APPEND(grading->class.submissions, submission);
    return true;
}

// A mistake in COLUMN is better found before the class is graded than after.
static bool read_roster(struct grading *grading, struct error *error) {
    const char *path = session_value(grading->session, "ROSTER");
    if (path != NULL) {
        if (!roster_read(path, &grading->roster, error)) {
            return false;
        }
        roster_match(&grading->roster, &grading->class);
        grading->grades.roster = &grading->roster;
    }
    size_t column = 0;
    return gradebook_column(grading->grades.roster, session_value(grading->session, "COLUMN"),
                            &column, error);
}

static bool is_others_code(const struct session *session) {
    const char *from = session_value(session, "FROM");
    return session_value(session, "CLASS") != NULL ||
           (from != NULL && !path_is_within(path_resolve(from), path_resolve(".")));
}

static bool confine(struct session *session, const char *store, struct error *error) {
    const char *wanted = session_value(session, "SANDBOX");
    if (wanted != NULL && text_equal(wanted, "off")) {
        fputs("WARNING: SANDBOX=off. The code being graded runs with all your rights. It can\n"
              "WARNING: read the solutions, change or delete your files, and use the network.\n",
              stderr);
        return prove_machine(&session->checker, error);
    }
    if (wanted == NULL && !is_others_code(session)) {
        return true;
    }
    struct strings hidden = STRINGS(store, reports_folder(session));
    const char *const names[] = {"CLASS", "FROM", "ROSTER"};
    for (size_t i = 0; i < COUNT(names); i++) {
        strings_add_all(&hidden, STRINGS(session_value(session, names[i])));
    }
    return choose_sandbox(&session->checker, wanted, hidden, error);
}

static struct selection starter_selection(struct exercises exercises) {
    const struct selection selection = selection_of_nothing(exercises, STATUS_MISSING, NULL);
    for (size_t i = 0; i < exercises.count; i++) {
        struct choice *choice = &selection.choices[i];
        choice->origin = exercise_starter_path(exercises.items[i]);
        choice->stored = path_resolve(choice->origin);
        choice->message = format("There is no %s.", choice->origin);
    }
    return selection;
}

static const char *find_files(size_t index, void *context) {
    const struct grading *grading = context;
    const struct exercises sought = grading->grades.sought;
    struct selection selection;
    struct error error;
    if (grading->is_starter) {
        selection = starter_selection(sought);
    } else if (!select_files(&grading->session->course, &grading->lister,
                             &grading->class.submissions.items[index], sought, &selection,
                             &error)) {
        selection = selection_of_nothing(sought, STATUS_GRADER_ERROR, error.message);
    }
    return selection_encode(&selection, sought);
}

static void keep_files(size_t index, const char *reply, void *context) {
    struct grading *grading = context;
    grading->grades.students.items[index].selection =
        selection_decode(reply, grading->grades.sought);
    progress_step(&grading->progress);
}

static size_t file_count(const struct grades *grades) {
    return grades->students.count * grades->exercises.count;
}

static const struct student *student_at(const struct grades *grades, size_t place) {
    return &grades->students.items[place / grades->exercises.count];
}

// An empty text where there is no file.
static const char *source_at(const struct grades *grades, size_t place) {
    const struct region region = region_open();
    const char *source = answer_text(
        student_answer(grades, student_at(grades, place), place % grades->exercises.count));
    return region_keep(region, source == NULL ? "" : source);
}

static const char *survey_bundle(size_t index, void *context) {
    const struct grades *grades = &((const struct grading *)context)->grades;
    struct strings sources = {0};
    for (size_t place = index * FILES_IN_BUNDLE;
         place < file_count(grades) && sources.count < FILES_IN_BUNDLE; place++) {
        APPEND(sources, source_at(grades, place));
    }
    check_style_ahead(grades->checker, sources);
    return "";
}

static void count_bundle(size_t index, const char *reply, void *context) {
    (void)index;
    (void)reply;
    struct grading *grading = context;
    progress_step(&grading->progress);
}

static const char *grade_file(size_t index, void *context) {
    const struct grading *grading = context;
    const struct grades *grades = &grading->grades;
    const size_t place = grading->queue.items[index];
    const struct work work = selection_work(&student_at(grades, place)->selection, grades->sought,
                                            grading->lister.limits);
    const struct verdict verdict =
        work_check(grades->checker, work, grades->exercises.items[place % grades->exercises.count]);
    return verdict_encode(&verdict);
}

static struct verdict *verdict_at(const struct grades *grades, size_t place) {
    return &student_at(grades, place)->verdicts[place % grades->exercises.count];
}

static void keep_verdict(size_t index, const char *reply, void *context) {
    struct grading *grading = context;
    *verdict_at(&grading->grades, grading->queue.items[index]) = verdict_decode(reply);
    progress_step(&grading->progress);
}

static bool run_round(struct grading *grading, const char *label, struct batch batch,
                      struct error *error) {
    batch.context = grading;
    grading->progress = progress_begin(label, batch.count);
    const bool finished = jobs_run(&batch, error);
    progress_clear(&grading->progress);
    return finished;
}

// One student may have starved another's check of memory or processes. So
// whatever ended in a grader error is tried once more, alone.
static bool grade_files(struct grading *grading, struct error *error) {
    const struct grades *grades = &grading->grades;
    const size_t total = file_count(grades);
    for (size_t place = 0; place < total; place++) {
        APPEND(grading->queue, place);
    }
    const int jobs = grading->session->jobs;
    const size_t bundles = (total + FILES_IN_BUNDLE - 1) / FILES_IN_BUNDLE;
    const struct batch surveying = {bundles, jobs, survey_bundle, count_bundle, NULL};
    const struct batch checking = {total, jobs, grade_file, keep_verdict, NULL};
    if (!run_round(grading, "Checking style", surveying, error) ||
        !run_round(grading, "Grading", checking, error)) {
        return false;
    }
    grading->queue.count = 0;
    for (size_t place = 0; place < total; place++) {
        if (verdict_at(grades, place)->status == STATUS_GRADER_ERROR) {
            APPEND(grading->queue, place);
        }
    }
    return run_round(grading, "Trying again",
                     (struct batch){grading->queue.count, 1, grade_file, keep_verdict, NULL},
                     error);
}

bool grade_with(struct session *session, struct exercises exercises, grades_user *use,
                struct error *error) {
    struct grading grading = {
        .session = session,
        .lister = {&session->course.limits, scratch_make(error),
                   path_resolve(reports_folder(session))},
        .grades = {&session->checker, &session->adviser, exercises, exercises_sought(exercises),
                   &grading.class},
    };
    if (grading.lister.store == NULL) {
        return false;
    }
    bool succeeded = read_submissions(&grading, error) && read_roster(&grading, error) &&
                     confine(session, grading.lister.store, error);
    if (succeeded) {
        grades_enrol(&grading.grades);
        const struct batch finding = {grading.class.submissions.count, session->jobs, find_files,
                                      keep_files, NULL};
        succeeded = run_round(&grading, "Finding files", finding, error) &&
                    grade_files(&grading, error) && use(session, &grading.grades, error);
    }
    tree_remove(grading.lister.store);
    return succeeded;
}

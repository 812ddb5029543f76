// Three rounds of jobs: to find each student's files, to survey their style, and
// to check them. Nothing here remembers an earlier run. Resuming and regrading
// are quick because the heart caches every verdict as it is reached.
//
// A job leaves what it found in the spool, and replies only with where.
#include "commands/rounds.h"

#include "base/file.h"
#include "process/signals.h"
#include "report/terminal.h"

enum {
    LARGEST_BUNDLE = 32,
    FEWEST_TURNS = 100 // for each job, so that none is left working long after the rest
};

// One student's work on one exercise.
struct piece {
    struct student *student;
    size_t exercise;
};

struct rounds {
    struct grades *grades;
    const struct lister *lister;
    LIST(struct student *) present;
    LIST(struct piece) queue;
    size_t bundle; // how many of the queue one job takes
};

struct watched {
    struct batch batch;
    struct progress progress;
};

static const char *watched_work(size_t index, void *context) {
    const struct watched *watched = context;
    return watched->batch.work(index, watched->batch.context);
}

static void watched_done(size_t index, const char *reply, void *context) {
    struct watched *watched = context;
    if (watched->batch.done != NULL) {
        watched->batch.done(index, reply, watched->batch.context);
    }
    progress_step(&watched->progress);
}

bool round_run(const char *label, struct batch batch, struct error *error) {
    if (batch.count == 0) {
        return true;
    }
    struct watched watched = {batch, progress_begin(label, batch.count)};
    const bool finished = jobs_run(
        &(struct batch){batch.count, batch.at_once, watched_work, watched_done, &watched}, error);
    progress_clear(&watched.progress);
    return finished;
}

static struct selection starter_selection(struct exercises exercises) {
    const struct selection selection = selection_of_nothing(exercises, STATUS_MISSING, NULL);
    for (size_t i = 0; i < exercises.count; i++) {
        selection.choices[i] = choice_of_folder(exercises.items[i], FOLDER_STARTER);
    }
    return selection;
}

static const char *find_files(size_t index, void *context) {
    const struct rounds *rounds = context;
    const struct grades *grades = rounds->grades;
    struct selection selection;
    struct error error;
    if (rounds->lister == NULL) {
        selection = starter_selection(grades->sought);
    } else if (!select_files(grades->checker->course, rounds->lister,
                             rounds->present.items[index]->submission, grades->sought, &selection,
                             &error)) {
        selection = selection_of_nothing(grades->sought, STATUS_GRADER_ERROR, error.message);
    }
    for (size_t i = 0; i < grades->sought.count && grades->class->is_solutions; i++) {
        if (grades->sought.items[i]->kind == EXERCISE_ASSIGNMENT) {
            selection.choices[i] = choice_of_folder(grades->sought.items[i], FOLDER_SOLUTION);
            selection.notes.count = 0; // the lessons' solutions are no stray files
        }
    }
    return spooled_encode(spool_add(grades->spool, selection_encode(&selection, grades->sought)));
}

static void keep_files(size_t index, const char *reply, void *context) {
    const struct rounds *rounds = context;
    rounds->present.items[index]->selection = spooled_decode(&reply);
}

static size_t bundle_end(const struct rounds *rounds, size_t index) {
    const size_t end = (index + 1) * rounds->bundle;
    return end < rounds->queue.count ? end : rounds->queue.count;
}

// The work of the student at a place in the queue, read anew only if it is another's.
static void follow(const struct rounds *rounds, size_t place, struct work *work) {
    const struct student *student = rounds->queue.items[place].student;
    if (place % rounds->bundle == 0 || student != rounds->queue.items[place - 1].student) {
        *work = student_work(rounds->grades, student);
    }
}

static const struct exercise *exercise_at(const struct rounds *rounds, size_t place) {
    return rounds->grades->exercises.items[rounds->queue.items[place].exercise];
}

static const char *survey_bundle(size_t index, void *context) {
    const struct rounds *rounds = context;
    struct strings texts = {0};
    struct work work = {0};
    for (size_t place = index * rounds->bundle; place < bundle_end(rounds, index); place++) {
        follow(rounds, place, &work);
        const struct sources files = work_answer(work, exercise_at(rounds, place)).files;
        for (size_t i = 0; i < files.count; i++) {
            APPEND(texts, files.items[i].text);
        }
    }
    check_style_ahead(rounds->grades->checker, texts);
    return "";
}

static const char *check_bundle(size_t index, void *context) {
    const struct rounds *rounds = context;
    const struct grades *grades = rounds->grades;
    struct buffer reply = {0};
    struct work work = {0};
    for (size_t place = index * rounds->bundle;
         place < bundle_end(rounds, index) && !signals_interrupted(); place++) {
        follow(rounds, place, &work);
        const struct region region = region_open();
        const struct verdict verdict =
            work_check(grades->checker, work, exercise_at(rounds, place));
        const struct spooled spooled = spool_add(grades->spool, verdict_encode(&verdict));
        region_release(region);
        buffer_add(&reply, spooled_encode(spooled));
    }
    return buffer_text(&reply);
}

static void keep_marks(size_t index, const char *reply, void *context) {
    const struct rounds *rounds = context;
    for (size_t place = index * rounds->bundle; place < bundle_end(rounds, index); place++) {
        const struct piece piece = rounds->queue.items[place];
        student_mark(rounds->grades, piece.student, piece.exercise, spooled_decode(&reply));
    }
}

// Queues all that has no mark yet, which counts as a grader error.
static void queue_unmarked(struct rounds *rounds) {
    rounds->queue.count = 0;
    for (size_t i = 0; i < rounds->present.count; i++) {
        for (size_t j = 0; j < rounds->grades->exercises.count; j++) {
            if (rounds->present.items[i]->marks[j].status == STATUS_GRADER_ERROR) {
                APPEND(rounds->queue, (struct piece){rounds->present.items[i], j});
            }
        }
    }
}

static bool run_queue(struct rounds *rounds, const char *label, size_t bundle, struct batch batch,
                      struct error *error) {
    rounds->bundle = bundle < LARGEST_BUNDLE ? bundle : LARGEST_BUNDLE;
    batch.count = (rounds->queue.count + rounds->bundle - 1) / rounds->bundle;
    batch.context = rounds;
    return round_run(label, batch, error);
}

static struct rounds rounds_for(struct grades *grades, const struct lister *lister) {
    struct rounds rounds = {.grades = grades, .lister = lister};
    for (size_t i = 0; i < grades->students.count; i++) {
        if (grades->students.items[i].submission != NULL) {
            APPEND(rounds.present, &grades->students.items[i]);
        }
    }
    return rounds;
}

bool rounds_find(struct grades *grades, const struct lister *lister, int jobs,
                 struct error *error) {
    struct rounds rounds = rounds_for(grades, lister);
    return round_run("Finding files",
                     (struct batch){rounds.present.count, jobs, find_files, keep_files, &rounds},
                     error);
}

bool rounds_run(struct grades *grades, const struct lister *lister, int jobs, struct error *error) {
    struct rounds rounds = rounds_for(grades, lister);
    queue_unmarked(&rounds);
    const struct batch surveying = {.at_once = jobs, .work = survey_bundle};
    const struct batch checking = {.at_once = jobs, .work = check_bundle, .done = keep_marks};
    const size_t bundle = 1 + rounds.queue.count / ((size_t)jobs * FEWEST_TURNS);
    if (!rounds_find(grades, lister, jobs, error) ||
        !run_queue(&rounds, "Checking style", LARGEST_BUNDLE, surveying, error) ||
        !run_queue(&rounds, "Grading", bundle, checking, error)) {
        return false;
    }
    // One student may have starved another's check of memory or processes. So
    // whatever ended in a grader error is tried once more, alone.
    queue_unmarked(&rounds);
    const struct batch retrying = {.at_once = 1, .work = check_bundle, .done = keep_marks};
    return run_queue(&rounds, "Trying again", 1, retrying, error);
}

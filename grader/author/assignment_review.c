#include "author/assignment_review.h"

#include "base/folder.h"
#include "base/path.h"
#include "report/layout.h"

static struct verdict check(const struct review *review, struct sources files) {
    return check_sources(review->reviewer->checkers.items[0], review->lesson, files);
}

static void expect_pass(struct review *review, const char *name, struct sources files) {
    const struct verdict verdict = check(review, files);
    const struct answer answer = {.exercise = review->lesson, .origin = name, .files = files};
    if (verdict.status != STATUS_PASSED) {
        const struct story story = story_of_verdict(review->reviewer->adviser, answer, &verdict);
        complain(review, "%s: does not pass.\n%s", name, story_in_full(&story));
    }
}

static void review_start(struct review *review, struct sources skeleton) {
    const char *name = format("%s, as a skeleton", review->lesson->folders[FOLDER_SOLUTION]);
    const struct verdict verdict = check(review, skeleton);
    if (verdict.status == STATUS_PASSED) {
        complain(review, "%s: passes every case.", name);
    } else if (verdict.tasks.count == 0) {
        complain(
            review,
            "%s: cannot be tested: %s\nA skeleton is the files that have gaps. Any other that it needs belongs in given/.",
            name, verdict.message);
    }
}

// Each is a whole answer in one file.
static void review_others(struct review *review) {
    const struct exercise *assignment = review->lesson;
    const struct strings paths =
        folder_paths(exercise_path(assignment, FOLDER_SOLUTION, "alternatives"), ".c");
    for (size_t i = 0; i < paths.count; i++) {
        struct sources files = {0};
        struct error error;
        if (sources_add_file(&files, path_folder(paths.items[i]), path_name(paths.items[i]),
                             assignment->folders[FOLDER_STARTER], &error)) {
            expect_pass(review, paths.items[i], files);
        } else {
            complain(review, "%s", error.message);
        }
    }
}

struct strings review_assignment(const struct reviewer *reviewer,
                                 const struct exercise *assignment) {
    struct review review = {.reviewer = reviewer, .lesson = assignment};
    struct sources solution;
    struct sources skeleton;
    struct error error;
    if (!exercise_solution_files(assignment, &solution, &error) ||
        !exercise_skeleton_files(assignment, &skeleton, &error)) {
        return STRINGS(error.message);
    }
    if (solution.count > 0) {
        expect_pass(&review, assignment->folders[FOLDER_SOLUTION], solution);
    }
    if (skeleton.count > 0) {
        review_start(&review, skeleton);
    }
    review_others(&review);
    return review.problems;
}

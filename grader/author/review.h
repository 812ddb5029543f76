// The lesson checks, which prove that a lesson's tests pass what is right and
// fail what is wrong, and that its text is true. docs/writing-lessons.md says
// what each one asks for.
#ifndef AUTHOR_REVIEW_H
#define AUTHOR_REVIEW_H

#include "check/work.h"
#include "explain/story.h"

struct reviewer {
    const struct course *course;
    const struct adviser *adviser;
    // The grading compiler first, then the other of gcc and clang.
    LIST(const struct checker *) checkers;
};

// One check of one lesson, under way.
struct review {
    const struct reviewer *reviewer;
    const struct exercise *lesson;
    struct gapped_source solution;
    struct strings problems; // none if the check passes
};

struct lesson_check {
    const char *name;
    void (*run)(struct review *review);
};

extern const struct lesson_check LESSON_CHECKS[];
extern const size_t LESSON_CHECK_COUNT;

// The problems that a check finds, each starting with a file's name.
struct strings review_lesson(const struct reviewer *reviewer, const struct exercise *lesson,
                             const struct lesson_check *check);

// What belongs to no lesson: stray folders, and the links in the manual.
struct strings review_course(const struct course *course);

// For the checks themselves.

void complain(struct review *review, const char *pattern, ...) PRINTF_LIKE(2);

// NULL, with a complaint, if the file cannot be read.
const char *review_read(struct review *review, const char *path);

// What a learner who wrote `source` would be told first.
const char *review_story(const struct review *review, const char *source,
                         const struct verdict *verdict);

void review_files(struct review *review);
void review_text(struct review *review);
void review_vocabulary(struct review *review);
void review_examples(struct review *review);
void review_skeleton(struct review *review);
void review_solution(struct review *review);
void review_steps(struct review *review);
void review_alternatives(struct review *review);
void review_mistakes(struct review *review);
void review_drills(struct review *review);

// Complains of any C in the file, its `//|` lines included, that is not yet taught.
void review_code_vocabulary(struct review *review, const char *path,
                            const struct gapped_source *source);

// Adds a problem for each link in a page that leads nowhere.
void review_links(const char *path, struct strings *problems);

#endif

// One lesson: its manifest, and where its files are. Paths are relative to the
// top of the course, which is the grader's working folder.
#ifndef COURSE_LESSON_H
#define COURSE_LESSON_H

#include "base/error.h"
#include "course/gaps.h"

struct task {
    const char *id; // also its Criterion suite
    int points; // its share of the lesson, against the other tasks'
};

struct lessons {
    const struct lesson **items;
    size_t count;
};

struct lesson {
    int number; // 23
    const char *slug; // knight-jump
    const char *folder; // 23-knight-jump
    const char *source_name; // knight_jump.c
    const char *home; // NULL, unless all its files are in this one folder
    const char *title;
    const char *part;
    bool is_optional;
    int weight; // what it is worth
    int cpu_seconds; // for one test
    struct {
        struct task *items;
        size_t count;
    } tasks;
    struct lessons uses; // directly or not, earliest first
    struct strings given; // C files that it is linked with, its `uses`' included
    struct strings introduces; // keywords, operators and library functions
    struct strings forbids;
};

// Reads lessons/`folder`/lesson.ini into a lesson that holds the course's
// defaults. It may use any of the `earlier` lessons.
bool lesson_read(const char *folder, struct lessons earlier, struct lesson *lesson,
                 struct error *error);

// "23 knight-jump"
const char *lesson_label(const struct lesson *lesson);

// `place`/23-knight-jump/`name`
const char *lesson_path(const struct lesson *lesson, const char *place, const char *name);
const char *lesson_starter_path(const struct lesson *lesson);
const char *lesson_solution_path(const struct lesson *lesson);
const char *lesson_header_path(const struct lesson *lesson);

// Where a course without the lesson's solution keeps its skeleton.
const char *lesson_pristine_path(const struct lesson *lesson);

// Every header that its code may include.
struct strings lesson_headers(const struct lesson *lesson);

// All in its tests folder, and the support_* files of the lessons it uses.
struct strings lesson_test_files(const struct lesson *lesson);

// Those that its header declares.
bool lesson_functions(const struct lesson *lesson, struct strings *functions, struct error *error);

struct strings lesson_task_ids(const struct lesson *lesson);
bool lesson_has_solution(const struct lesson *lesson);
bool lesson_read_solution(const struct lesson *lesson, struct gapped_source *solution,
                          struct error *error);

// Both are free of gap markers, and NULL on failure.
const char *lesson_solution(const struct lesson *lesson, struct error *error);
const char *lesson_skeleton(const struct lesson *lesson, struct error *error);

// Whether `source` differs from the skeleton in nothing but white space.
bool is_untouched(const char *source, const char *skeleton);

bool lessons_have(struct lessons lessons, const struct lesson *lesson);

// These lessons and all that they use, earliest first.
struct lessons lessons_with_uses(struct lessons lessons);
struct lessons lesson_and_uses(const struct lesson *lesson);

// NULL if none has that slug.
const struct lesson *lessons_find(struct lessons lessons, const char *slug);
struct strings lessons_slugs(struct lessons lessons);

#endif

// An exercise: what is set, how it is judged, and where its files are. Paths
// are relative to the top of the course, which is the grader's working folder.
#ifndef COURSE_EXERCISE_H
#define COURSE_EXERCISE_H

#include "base/error.h"
#include "course/gaps.h"
#include "course/io_case.h"
#include "course/rule.h"
#include "course/sources.h"

enum exercise_kind {
    EXERCISE_LESSON,
    EXERCISE_DRILL,
    EXERCISE_ASSIGNMENT
};

enum exercise_folder {
    FOLDER_TEXT, // its statement, manifest and headers
    FOLDER_STARTER, // the learner's files
    FOLDER_SOLUTION,
    FOLDER_TESTS, // NULL for an exercise that has only cases
    FOLDER_COUNT
};

struct task {
    const char *id; // also its Criterion suite
    int points; // its share of the exercise, against the other tasks'
};

struct exercises {
    LIST(const struct exercise *);
};

struct exercise {
    enum exercise_kind kind;
    const char *id; // knight-jump
    const char *title;
    const char *folders[FOLDER_COUNT];
    const char *source_name; // knight_jump.c; NULL if any files may make the answer

    // How it is judged.
    LIST(struct task) tasks;
    int weight; // what it is worth
    int style_points; // the share of that, in a hundred, for a formatted answer
    int cpu_seconds; // for one test
    struct exercises uses; // directly or not, earliest first
    struct strings given; // C files that it is linked with, its `uses`' included
    struct strings forbids;
    struct rules rules;
    const char *standard; // as the compiler spells it; NULL for the course's
    struct io_cases cases; // run beside any tests in FOLDER_TESTS
    struct comparison comparison;
    struct sources given_sources; // built with the learner's, and win over their copies
    struct case_files data; // files that every test finds in its folder

    // Only a lesson has these.
    int number; // 23
    const char *folder; // 23-knight-jump
    const char *part;
    bool is_optional;
    struct strings introduces; // keywords, operators and library functions
};

// An exercise with no tasks yet, whose files are all in one folder.
struct exercise exercise_in_folder(enum exercise_kind kind, const char *id, const char *folder);

// Three ways to name one. For a lesson: "23", as LESSON= takes it;
// "23 knight-jump"; and "23. The knight's jump".
const char *exercise_short_name(const struct exercise *exercise);
const char *exercise_label(const struct exercise *exercise);
const char *exercise_heading(const struct exercise *exercise);

// What a hand-in should hold: "knight_jump.c", or "C file for lab-3".
const char *exercise_wanted_name(const struct exercise *exercise);

// The folder itself, if `name` is "".
const char *exercise_path(const struct exercise *exercise, enum exercise_folder folder,
                          const char *name);
// The folder, for an exercise that takes any files.
const char *exercise_starter_path(const struct exercise *exercise);
const char *exercise_solution_path(const struct exercise *exercise);
const char *exercise_header_path(const struct exercise *exercise);
// Where a course without the solution keeps the skeleton.
const char *exercise_pristine_path(const struct exercise *exercise);

// Every header that its code may include.
struct strings exercise_headers(const struct exercise *exercise);

// All in its tests folder, and the support_* files of the lessons it uses.
struct strings exercise_test_files(const struct exercise *exercise);

// Those that its tests call: for a lesson, what its header declares.
bool exercise_functions(const struct exercise *exercise, struct strings *functions,
                        struct error *error);

// Whether it is judged by cases of input and output, and no Criterion test.
bool exercise_has_only_cases(const struct exercise *exercise);
struct strings exercise_task_ids(const struct exercise *exercise);
bool exercises_have(struct exercises exercises, const struct exercise *exercise);

// Each of them once, in the course's order.
struct exercises exercises_in_order(struct exercises exercises);
// These exercises and all that they use, earliest first.
struct exercises exercises_with_uses(struct exercises exercises);
struct exercises exercise_and_uses(const struct exercise *exercise);

// NULL if none has that id.
const struct exercise *exercises_find(struct exercises exercises, const char *slug);
struct strings exercises_ids(struct exercises exercises);

#endif

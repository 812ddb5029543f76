#include "tests/support.h"

#include <errno.h>
#include <limits.h>
#include <seccomp.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/scratch.h"
#include "check/cache.h"
#include "process/jobs.h"
#include "process/signals.h"

enum {
    LONGEST_RUN_SECONDS = 600
};

static const char *const COPIED[] = {
    "course.ini", ".clang-format", "COURSE.md", "README.md", "LICENSE", "Makefile", "games", NULL,
};
static const char *const LINKED[] = {"grader", "scripts", "docs", "tests/harness", NULL};

static const char *scratch;

void assert_has(const char *text, const char *part) {
    cr_assert(text != NULL && text_has(text, part), "Expected \"%s\" in:\n%.4000s", part, text);
}

void assert_lacks(const char *text, const char *part) {
    cr_assert(!text_has(text, part), "Did not expect \"%s\" in:\n%.4000s", part, text);
}

static void remove_scratch(void) {
    tree_remove(scratch);
}

const char *temporary_folder(void) {
    static int count;
    if (scratch == NULL) {
        MUST((scratch = scratch_make(&error)) != NULL);
        atexit(remove_scratch);
    }
    const char *folder = format("%s/%d", scratch, ++count);
    MUST(folder_make(folder, &error));
    return folder;
}

const char *read_text(const char *folder, const char *path) {
    struct bytes contents;
    MUST(file_read(path_join(folder, path), &contents, &error));
    return contents.data;
}

void write_text(const char *folder, const char *path, const char *text) {
    MUST(file_write_text(path_join(folder, path), text, &error));
}

void await_file(const char *path) {
    const double deadline = seconds_now() + PATIENCE_SECONDS;
    while (!is_file(path) && seconds_now() < deadline) {
        usleep(MOMENT_MICROSECONDS);
    }
    cr_assert(is_file(path), "%s never appeared", path);
}

const char *replaced(const char *text, const char *old, const char *replacement) {
    cr_assert_eq(text_occurrences(text, old), 1, "Expected \"%s\" once in:\n%s", old, text);
    return text_replace(text, old, replacement);
}

void edit_text(const char *folder, const char *path, const char *old, const char *replacement) {
    write_text(folder, path, replaced(read_text(folder, path), old, replacement));
}

const struct course *real_course(void) {
    static struct course course;
    if (course.lessons.count == 0) {
        MUST(course_read(&course, &error));
    }
    return &course;
}

const struct exercise *real_lesson(const char *name) {
    const struct exercise *lesson = NULL;
    MUST((lesson = course_exercise(real_course(), name, &error)) != NULL);
    return lesson;
}

const char *solution_of(const char *lesson) {
    const char *source = NULL;
    MUST((source = exercise_solution(real_lesson(lesson), &error)) != NULL);
    return source;
}

struct checker *real_checker(const char *compiler) {
    signals_install();
    struct checker *checker = allocate(sizeof *checker);
    MUST(checker_open(real_course(), compiler, real_course()->seed, checker, &error));
    return checker;
}

static struct exercises selected(const char *list) {
    struct exercises lessons;
    MUST(course_select(real_course(), list, &lessons, &error));
    return lessons;
}

static void copy_lesson(const char *copy, const struct exercise *lesson) {
    const enum exercise_folder places[] = {FOLDER_TEXT, FOLDER_SOLUTION, FOLDER_TESTS};
    for (size_t i = 0; i < COUNT(places); i++) {
        const char *folder = exercise_path(lesson, places[i], "");
        MUST(tree_copy(folder, path_join(copy, folder), &error));
    }
    const char *skeleton = NULL;
    MUST((skeleton = exercise_skeleton(lesson, &error)) != NULL);
    write_text(copy, exercise_starter_path(lesson), skeleton);
}

const char *copy_course(const char *lessons) {
    const char *copy = path_join(temporary_folder(), "my course");
    const struct exercises chosen = exercises_with_uses(selected(lessons));
    for (size_t i = 0; i < chosen.count; i++) {
        copy_lesson(copy, chosen.items[i]);
    }
    for (const char *const *path = COPIED; *path != NULL; path++) {
        MUST(tree_copy(*path, path_join(copy, *path), &error));
    }
    for (const char *const *path = LINKED; *path != NULL; path++) {
        cr_assert_eq(symlink(path_resolve(*path), path_join(copy, *path)), 0);
    }
    return copy;
}

void copy_harnesses(const char *copy) {
    const struct checker *checker = real_checker("gcc");
    const struct unset_compiler compilers[] = {{checker->toolchain, checker->harness_key},
                                               checker->unset_tools.quick,
                                               checker->unset_tools.telling};
    struct workshop workshop = checker_workshop(checker, NULL);
    for (size_t i = 0; i < COUNT(compilers); i++) {
        const char *key = compilers[i].harness_key;
        const char *built = NULL;
        workshop.toolchain = &compilers[i].toolchain;
        MUST((built = harness_built(&workshop, key, &error)) != NULL &&
             tree_copy(built, format("%s/build/cache/harness/%s", copy, key), &error));
    }
}

void solve(const char *copy, const char *lessons) {
    const struct exercises chosen = selected(lessons);
    for (size_t i = 0; i < chosen.count; i++) {
        write_text(copy, exercise_starter_path(chosen.items[i]), solution_of(chosen.items[i]->id));
    }
}

void remove_solutions(const char *copy) {
    const struct exercises all = real_course()->lessons;
    for (size_t i = 0; i < all.count; i++) {
        const char *skeleton = NULL;
        if (is_folder(path_join(copy, exercise_path(all.items[i], FOLDER_TEXT, "")))) {
            MUST((skeleton = exercise_skeleton(all.items[i], &error)) != NULL);
            write_text(copy, exercise_pristine_path(all.items[i]), skeleton);
        }
    }
    tree_remove(path_join(copy, "solutions"));
}

struct command course_command(const char *copy, struct strings words) {
    struct command command = {
        .words = STRINGS(path_resolve("build/course")),
        .variables = STRINGS(format("COURSE_CACHE=%s", cache_folder()), "TMPDIR=/tmp"),
        .folder = copy,
        .wall_seconds = LONGEST_RUN_SECONDS,
    };
    strings_add_all(&command.words, words);
    return command;
}

struct ending run(struct command command) {
    signals_install();
    struct ending ending;
    MUST(process_run(&command, &ending, &error));
    ending.output = format("%s%s", ending.output, ending.errors);
    return ending;
}

// The denial cannot be undone, so a job takes it on and replies "STATUS\nOUTPUT".
static const char *deny_ptrace_and_run(size_t index, void *command) {
    (void)index;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(ptrace), 0);
    struct ending ending;
    struct error error;
    return seccomp_load(filter) == 0 && process_run(command, &ending, &error)
               ? format("%d\n%s%s", ending.status, ending.output, ending.errors)
               : "";
}

struct ending run_without_ptrace(struct command command) {
    signals_install();
    struct job job;
    MUST(job_start(&job, deny_ptrace_and_run, 0, &command, &error));
    struct ending ending = {0};
    while (!job_collect(&job, &ending.output)) {
        signals_await_child();
    }
    cr_assert_not(text_is_empty(ending.output), "The command could not be run.");
    cr_assert(text_to_int(text_line(ending.output, 1), 0, INT_MAX, &ending.status));
    return ending;
}

struct ending play(const char *copy, const char *game, const char *arguments, const char *input) {
    struct command command = course_command(
        copy, STRINGS("play", format("GAME=%s", game), format("ARGS=%s", arguments)));
    command.input = input;
    return run(command);
}

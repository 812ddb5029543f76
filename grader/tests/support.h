// What the grader's tests share. They run at the top of the course, but never
// change it, and never depend on what is in starter/: each works in a copy.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <criterion/criterion.h>

#include "base/file.h"
#include "base/folder.h"
#include "check/work.h"
#include "process/process.h"

enum {
    PATIENCE_SECONDS = 120,
    MOMENT_MICROSECONDS = 10000
};

// Fails the test, with the error's message, unless the call succeeds. The call
// must be given `&error`.
#define MUST(call)                                                                                 \
    do {                                                                                           \
        struct error error = {0};                                                                  \
        const bool succeeded = (call);                                                             \
        cr_assert(succeeded, "%s: %s", #call, error.message);                                      \
    } while (false)

void assert_has(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

// An empty folder, which is removed when the test ends.
const char *temporary_folder(void);

const char *read_text(const char *folder, const char *path);
void write_text(const char *folder, const char *path, const char *text);

// Waits for a file to appear.
void await_file(const char *path);

// The old text must be there exactly once.
const char *replaced(const char *text, const char *old, const char *replacement);
void edit_text(const char *folder, const char *path, const char *old, const char *replacement);

const struct course *real_course(void);
const struct exercise *real_lesson(const char *name);
const char *solution_of(const char *lesson);
struct checker *real_checker(const char *compiler);

// A copy of the course with fresh skeletons, holding only these lessons
// ("6-13") and those that they use. Its path has a space in it.
const char *copy_course(const char *lessons);

// Saves a copy with a cache of its own the time of building them again. If its
// harness or its grader differs from this one, they are not used.
void copy_harnesses(const char *copy);

// Puts the solutions of these lessons in the copy's starter/.
void solve(const char *copy, const char *lessons);

// Makes the copy like a handout in this one respect: it has no solutions/.
void remove_solutions(const char *copy);

// The grader with these words, in a copy, sharing this course's cache.
struct command course_command(const char *copy, struct strings words);

// Runs a command. `output` holds its standard error too, after the rest.
struct ending run(struct command command);

// The same on a stand-in for a machine that denies ptrace.
struct ending run_without_ptrace(struct command command);

#define COURSE(copy, ...) run(course_command(copy, STRINGS(__VA_ARGS__)))

// `make play` through a pipe.
struct ending play(const char *copy, const char *game, const char *arguments, const char *input);

#endif

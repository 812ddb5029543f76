#include "course/assignment.h"

#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "course/assignment_settings.h"
#include "course/case_folder.h"
#include "course/solution.h"

struct strings assignment_names(void) {
    const struct strings paths = folder_paths(ASSIGNMENTS, "");
    struct strings names = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (is_folder(paths.items[i])) {
            APPEND(names, path_name(paths.items[i]));
        }
    }
    return names;
}

static const char *loosely(const char *name) {
    return text_replace(text_lower(name), "_", "-");
}

const char *assignment_named(const char *typed) {
    const struct strings names = assignment_names();
    const struct strings parts = text_split(loosely(typed), "/");
    const char *found = NULL;
    for (size_t i = 0; i < names.count; i++) {
        if (text_equal(names.items[i], typed)) {
            return names.items[i];
        }
        found = strings_have(parts, loosely(names.items[i])) ? names.items[i] : found;
    }
    return found;
}

// Cases belong in cases/. Without it they are taken where they were dropped.
static bool read_cases(struct exercise *assignment, struct case_limits limits,
                       struct error *error) {
    const char *home = assignment->folders[FOLDER_TEXT];
    const char *folder = is_folder(path_join(home, "cases")) ? path_join(home, "cases") : home;
    const struct strings all = folder_files(folder);
    struct strings names = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (folder != home ||
            !pattern_match("^(given|solution|skeleton|class)/", all.items[i], NULL)) {
            APPEND(names, all.items[i]);
        }
    }
    if (!cases_read(folder, names, limits.files_mb, &assignment->cases, error)) {
        return false;
    }
    for (size_t i = 0; i < assignment->cases.count; i++) {
        const struct io_case *one = &assignment->cases.items[i];
        if (one->output != NULL && strlen(one->output) >= (size_t)limits.output_mb * MEGABYTE) {
            return fail(
                error,
                "%s is more than a program may print: %d MB. Raise output_mb under [limits] in course.ini.",
                one->output_path, limits.output_mb);
        }
    }
    return true;
}

static bool read_given(struct exercise *assignment, struct case_limits limits,
                       struct error *error) {
    const char *folder = exercise_path(assignment, FOLDER_TEXT, "given");
    const struct strings names = folder_files(folder);
    for (size_t i = 0; i < names.count; i++) {
        struct case_file data = {.name = names.items[i]};
        if (is_c_or_header(data.name)) {
            if (!sources_add_file(&assignment->given_sources, folder, data.name,
                                  assignment->folders[FOLDER_STARTER], error)) {
                return false;
            }
        } else if (path_name(data.name)[0] != '.') {
            if (!case_file_read(path_join(folder, data.name), limits.files_mb, &data.contents,
                                error)) {
                return false;
            }
            APPEND(assignment->data, data);
        }
    }
    return true;
}

// The tests are built before anyone's answer, so a header that they include is
// as good as given, wherever it is kept.
static bool give_tests_headers(struct exercise *assignment, struct sources tests,
                               struct error *error) {
    const enum exercise_folder homes[] = {FOLDER_TEXT, FOLDER_SOLUTION};
    for (size_t i = 0; i < COUNT(homes); i++) {
        const char *folder = assignment->folders[homes[i]];
        const struct strings paths = folder_paths(folder, ".h");
        for (size_t j = 0; j < paths.count; j++) {
            const char *name = path_name(paths.items[j]);
            const bool is_wanted =
                homes[i] == FOLDER_TEXT || strings_have(sources_included(tests), name);
            if (is_wanted &&
                sources_find(assignment->given_sources,
                             exercise_path(assignment, FOLDER_STARTER, name)) == NULL &&
                !sources_add_file(&assignment->given_sources, folder, name,
                                  assignment->folders[FOLDER_STARTER], error)) {
                return false;
            }
        }
    }
    for (size_t i = 0; i < assignment->given_sources.count; i++) {
        assignment->given_sources.items[i].is_given = true;
    }
    return true;
}

static bool read_tests(const struct exercise *assignment, struct sources *tests,
                       struct error *error) {
    const struct strings paths = exercise_test_files(assignment);
    for (size_t i = 0; i < paths.count; i++) {
        if (!sources_add_file(tests, "", paths.items[i], "", error)) {
            return false;
        }
    }
    return true;
}

bool assignment_read(const char *name, struct case_limits limits, struct exercise *assignment,
                     struct error *error) {
    const char *home = path_join(ASSIGNMENTS, name);
    if (!pattern_match("^[A-Za-z0-9][-A-Za-z0-9_.]*$", name, NULL)) {
        return fail(
            error, "%s: name an assignment's folder with letters, digits and hyphens, as in lab-3.",
            home);
    }
    assignment->kind = EXERCISE_ASSIGNMENT;
    assignment->id = assignment->title = name;
    assignment->folders[FOLDER_TEXT] = home;
    assignment->folders[FOLDER_STARTER] = path_join("starter", name);
    assignment->folders[FOLDER_SOLUTION] = path_join(home, "solution");
    assignment->folders[FOLDER_TESTS] = path_join(home, "tests");

    struct sources tests = {0};
    if (!read_cases(assignment, limits, error) || !read_given(assignment, limits, error) ||
        !read_tests(assignment, &tests, error) || !give_tests_headers(assignment, tests, error)) {
        return false;
    }
    if (assignment->cases.count == 0 && tests.count == 0) {
        return fail(error,
                    "%s has nothing to judge by. Put pairs such as 1.in and 1.out in %s/cases.",
                    home, home);
    }
    return assignment_read_settings(assignment, tests, error);
}

bool assignment_is_whole(const struct exercise *assignment, struct error *error) {
    for (size_t i = 0; i < assignment->cases.count; i++) {
        const struct io_case *one = &assignment->cases.items[i];
        if (one->output == NULL) {
            return fail(error, "%s is half of a case: there is no %s.%s", one->paths.items[0],
                        path_name(one->output_path),
                        exercise_has_solution(assignment)
                            ? format("\nTo write it from the solution: make outputs LESSON=%s",
                                     assignment->id)
                            : "");
        }
    }
    return true;
}

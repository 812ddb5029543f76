#include "author/assignment_edition.h"

#include "base/file.h"
#include "base/pattern.h"
#include "course/assignment_settings.h"
#include "course/assignment_tasks.h"
#include "course/markdown.h"
#include "course/solution.h"
#include "runner/order.h"

// The statement, and the pictures and papers beside it that it links to.
static struct strings statement_paths(const struct exercise *assignment) {
    struct strings paths = STRINGS(exercise_path(assignment, FOLDER_TEXT, "README.md"),
                                   exercise_path(assignment, FOLDER_TEXT, "hints.md"));
    struct error absence;
    const char *text = file_read_text(paths.items[0], &absence);
    const struct strings links = markdown_outline(text == NULL ? "" : text).links;
    for (size_t i = 0; i < links.count; i++) {
        if (pattern_match("^(images/)?[^/]+\\.(png|jpe?g|gif|svg|pdf)$", text_lower(links.items[i]),
                          NULL)) {
            APPEND(paths, exercise_path(assignment, FOLDER_TEXT, links.items[i]));
        }
    }
    return paths;
}

static bool copy_all(struct strings paths, const char *folder, struct error *error) {
    for (size_t i = 0; i < paths.count; i++) {
        if (path_resolve(paths.items[i]) != NULL &&
            !tree_copy(paths.items[i], path_join(folder, paths.items[i]), error)) {
            return false;
        }
    }
    return true;
}

// Each file goes into `place`, under the name that it has in the starter folder.
static bool write_sources(const struct exercise *assignment, struct sources files,
                          const char *place, struct error *error) {
    for (size_t i = 0; i < files.count; i++) {
        const char *name = source_name_in(&files.items[i], assignment->folders[FOLDER_STARTER]);
        if (!file_write_text(path_join(place, name), files.items[i].text, error)) {
            return false;
        }
    }
    return true;
}

// `shown` is the assignment as the edition has it: without any task that has nothing left.
static bool choose_shown(const struct exercise *assignment, struct disclosure disclosure,
                         struct exercise *shown, struct strings *paths, struct error *error) {
    struct sources tests = {0};
    const struct strings test_paths = exercise_test_files(assignment);
    for (size_t i = 0; i < test_paths.count; i++) {
        if ((disclosure.has_hidden_tests || !is_hidden_file(test_paths.items[i])) &&
            !sources_add_file(&tests, "", test_paths.items[i], "", error)) {
            return false;
        }
    }
    strings_add_all(paths, sources_paths(tests));
    struct strings judged = suites_in(tests);
    *shown = *assignment;
    shown->cases.count = shown->tasks.count = 0;
    for (const struct io_case *one = assignment->cases.items; one != END_OF(assignment->cases);
         one++) {
        if (disclosure.has_hidden_tests || !one->is_hidden) {
            APPEND(shown->cases, *one);
            APPEND(judged, one->task);
            strings_add_all(paths, one->paths);
        }
    }
    for (size_t i = 0; i < assignment->tasks.count; i++) {
        if (strings_have(judged, assignment->tasks.items[i].id)) {
            APPEND(shown->tasks, assignment->tasks.items[i]);
        }
    }
    return shown->tasks.count > 0 ||
           fail(error,
                "Every case of %s is hidden, so students could check nothing. Make one visible.",
                assignment->id);
}

bool assignment_write(const struct exercise *assignment, struct disclosure disclosure,
                      const char *folder, struct error *error) {
    struct strings paths = statement_paths(assignment);
    const char *given = exercise_path(assignment, FOLDER_TEXT, "given");
    APPEND(paths, given);
    struct sources solution = {0};
    if (disclosure.has_solution) {
        APPEND(paths, exercise_path(assignment, FOLDER_SOLUTION, "README.md"));
        if (!exercise_solution_files(assignment, &solution, error)) {
            return false;
        }
    }
    struct exercise shown;
    struct sources skeleton;
    return choose_shown(assignment, disclosure, &shown, &paths, error) &&
           exercise_skeleton_files(assignment, &skeleton, error) &&
           copy_all(paths, folder, error) &&
           write_sources(assignment, assignment->given_sources, path_join(folder, given), error) &&
           write_sources(assignment, solution,
                         path_join(folder, assignment->folders[FOLDER_SOLUTION]), error) &&
           write_sources(assignment, skeleton,
                         path_join(folder, assignment->folders[FOLDER_STARTER]), error) &&
           write_sources(assignment, skeleton,
                         path_join(folder, exercise_pristine_path(assignment)), error) &&
           file_write_text(
               path_join(folder, exercise_path(assignment, FOLDER_TEXT, ASSIGNMENT_FILE)),
               assignment_settings_text(&shown), error);
}

#include "author/edition.h"

#include <string.h>

#include "author/assignment_edition.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/settings.h"
#include "base/template.h"
#include "course/assignment.h"

static const char *const SHARED[] = {
    "Makefile",         "COURSE.md",
    "LICENSE",          ".clang-format",
    ".gitignore",       ".gitattributes",
    ".devcontainer",    ".vscode",
    "docs/learning.md", "scripts/setup.sh",
    "scripts/help.txt", "tests/.clang-format",
    "tests/harness",    "games",
    "grader",           "scripts/fetch-tools.sh",
};

// The grader's tests quote the solutions.
static const char LEFT_OUT[] = "^grader/(tests|author/editions)/|(~|\\.(o|orig|bak|sw[op]))$";

static bool copy_path(const char *path, const char *folder, struct error *error) {
    const struct strings names = is_folder(path) ? folder_files(path) : STRINGS("");
    for (size_t i = 0; i < names.count; i++) {
        const char *from = text_is_empty(names.items[i]) ? path : path_join(path, names.items[i]);
        if (is_file(from) && !pattern_match(LEFT_OUT, from, NULL) &&
            !file_copy(from, path_join(folder, from), error)) {
            return false;
        }
    }
    return true;
}

static struct strings lesson_paths(const struct edition *edition, const struct exercise *exercise) {
    struct strings paths = STRINGS(exercise_path(exercise, FOLDER_TEXT, "README.md"),
                                   exercise_path(exercise, FOLDER_TEXT, "hints.md"),
                                   exercise_path(exercise, FOLDER_TEXT, "lesson.ini"),
                                   exercise_path(exercise, FOLDER_TEXT, "drills"));
    strings_add_all(&paths, exercise_headers(exercise));
    strings_add_all(&paths, exercise->given);
    const struct strings tests = exercise_test_files(exercise);
    for (size_t i = 0; i < tests.count; i++) {
        if (edition->has_hidden_tests ||
            pattern_match("^(test|support)_", path_name(tests.items[i]), NULL)) {
            APPEND(paths, tests.items[i]);
        }
    }
    if (exercises_have(edition->solved, exercise)) {
        strings_add_all(&paths, STRINGS(exercise_solution_path(exercise),
                                        exercise_path(exercise, FOLDER_SOLUTION, "README.md"),
                                        exercise_path(exercise, FOLDER_SOLUTION, "alternatives")));
    }
    return paths;
}

// The skeleton comes from the solution, never from starter/, where the
// instructor may have been trying the lesson out.
static bool write_lesson(const struct edition *edition, const struct exercise *exercise,
                         const char *folder, struct error *error) {
    const struct strings paths = lesson_paths(edition, exercise);
    for (size_t i = 0; i < paths.count; i++) {
        if (!copy_path(paths.items[i], folder, error)) {
            return false;
        }
    }
    const char *skeleton = exercise_skeleton(exercise, error);
    return skeleton != NULL &&
           file_write_text(path_join(folder, exercise_starter_path(exercise)), skeleton, error) &&
           file_write_text(path_join(folder, exercise_pristine_path(exercise)), skeleton, error);
}

static bool is_among(const struct course *course, struct exercises exercises, const char *name) {
    struct error unknown;
    const char *assignment = assignment_named(name);
    return exercises_find(exercises, assignment != NULL
                                         ? assignment
                                         : course_exercise(course, name, &unknown)->id) != NULL;
}

// A weight for an exercise that is not there would be an error.
static bool write_settings(const struct course *course, struct exercises exercises,
                           const char *folder, struct error *error) {
    struct settings settings;
    if (!settings_read("course.ini", &settings, error)) {
        return false;
    }
    const struct strings lines = text_lines(file_read_text("course.ini", error));
    for (size_t i = 0; i < settings.count; i++) {
        const struct setting *setting = &settings.items[i];
        if (text_equal(setting->section, "weights") &&
            !is_among(course, exercises, setting->name)) {
            lines.items[setting->line - 1] = format("# %s", lines.items[setting->line - 1]);
        }
    }
    return file_write_text(path_join(folder, "course.ini"),
                           format("%s\n", strings_join(lines, "\n")), error);
}

bool edition_write(const struct course *course, const struct edition *edition, const char *folder,
                   struct error *error) {
    for (size_t i = 0; i < COUNT(SHARED); i++) {
        if (!copy_path(SHARED[i], folder, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < edition->exercises.count; i++) {
        const struct exercise *exercise = edition->exercises.items[i];
        const struct disclosure disclosure = {.has_hidden_tests = edition->has_hidden_tests,
                                              .has_solution =
                                                  exercises_have(edition->solved, exercise)};
        if (!(exercise->kind == EXERCISE_ASSIGNMENT
                  ? assignment_write(exercise, disclosure, folder, error)
                  : write_lesson(edition, exercise, folder, error))) {
            return false;
        }
    }
    return write_settings(course, edition->exercises, folder, error);
}

bool edition_add_extras(const char *name, struct strings values, const char *folder,
                        struct error *error) {
    const char *extras = path_join("grader/author/editions", name);
    const struct strings names = folder_files(extras);
    for (size_t i = 0; i < names.count; i++) {
        const char *text = file_read_text(path_join(extras, names.items[i]), error);
        if (text == NULL || !file_write_text(path_join(folder, names.items[i]),
                                             template_fill(text, values), error)) {
            return false;
        }
    }
    return names.count > 0 ||
           fail(error, "Only the instructor's copy of the course can make this.");
}

static const char *with_links_mended(const char *page, const char *text) {
    // In code, `table[i](x)` has a name before its bracket.
    static const char LINK[] = "(^|[^]A-Za-z0-9_`])\\[([^][]+)\\]\\(([^)#: ]+)(#[^) ]*)?\\)";
    struct buffer result = {0};
    struct strings parts;
    while (pattern_match(LINK, text, &parts)) {
        const char *start = strstr(text, parts.items[0]);
        const bool is_dead = path_resolve(path_join(path_folder(page), parts.items[3])) == NULL;
        buffer_add_bytes(&result, text, (size_t)(start - text));
        buffer_add(&result,
                   is_dead ? format("%s%s", parts.items[1], parts.items[2]) : parts.items[0]);
        text = start + strlen(parts.items[0]);
    }
    buffer_add(&result, text);
    return text_replace(buffer_text(&result), " ·\nSolution\n", "\n");
}

bool edition_mend_links(const char *folder, struct error *error) {
    const struct strings names = folder_files(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *page = path_join(folder, names.items[i]);
        if (text_ends(page, ".md")) {
            const char *text = file_read_text(page, error);
            if (text == NULL || !file_write_text(page, with_links_mended(page, text), error)) {
                return false;
            }
        }
    }
    return true;
}

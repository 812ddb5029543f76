#include "course/exercise.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "course/tokens.h"

struct exercise exercise_in_folder(enum exercise_kind kind, const char *id, const char *folder) {
    return (struct exercise){.kind = kind,
                             .id = id,
                             .title = id,
                             .folders = {folder, folder, folder, folder},
                             .source_name = format("%s.c", id)};
}

static bool is_numbered(const struct exercise *exercise) {
    return exercise->kind == EXERCISE_LESSON;
}

const char *exercise_short_name(const struct exercise *exercise) {
    return is_numbered(exercise) ? format("%02d", exercise->number) : exercise->id;
}

const char *exercise_label(const struct exercise *exercise) {
    return is_numbered(exercise) ? format("%02d %s", exercise->number, exercise->id) : exercise->id;
}

const char *exercise_heading(const struct exercise *exercise) {
    return is_numbered(exercise) ? format("%02d. %s", exercise->number, exercise->title)
                                 : exercise->title;
}

const char *exercise_wanted_name(const struct exercise *exercise) {
    return exercise->source_name != NULL ? exercise->source_name
                                         : format("C file for %s", exercise->id);
}

const char *exercise_path(const struct exercise *exercise, enum exercise_folder folder,
                          const char *name) {
    return text_is_empty(name) ? exercise->folders[folder]
                               : path_join(exercise->folders[folder], name);
}

const char *exercise_starter_path(const struct exercise *exercise) {
    return exercise_path(exercise, FOLDER_STARTER, exercise->source_name);
}

const char *exercise_solution_path(const struct exercise *exercise) {
    return exercise_path(exercise, FOLDER_SOLUTION, exercise->source_name);
}

const char *exercise_header_path(const struct exercise *exercise) {
    return exercise_path(exercise, FOLDER_TEXT, format("%s.h", path_stem(exercise->source_name)));
}

const char *exercise_pristine_path(const struct exercise *exercise) {
    return exercise_path(exercise, FOLDER_TEXT,
                         exercise->source_name != NULL ? "skeleton.txt" : "skeleton");
}

struct strings exercise_headers(const struct exercise *exercise) {
    struct strings headers = folder_paths(exercise_path(exercise, FOLDER_TEXT, ""), ".h");
    for (size_t i = 0; i < exercise->uses.count; i++) {
        strings_add_all(
            &headers, folder_paths(exercise_path(exercise->uses.items[i], FOLDER_TEXT, ""), ".h"));
    }
    for (size_t i = 0; i < exercise->given_sources.count; i++) {
        if (text_ends(exercise->given_sources.items[i].origin, ".h")) {
            strings_add_once(&headers, exercise->given_sources.items[i].origin);
        }
    }
    for (size_t i = 0; i < exercise->given.count; i++) {
        const char *given = exercise->given.items[i];
        const char *header = format("%s/%s.h", path_folder(given), path_stem(given));
        if (is_file(header)) {
            strings_add_once(&headers, header);
        }
    }
    return headers;
}

static void add_test_files(struct strings *files, const struct exercise *owner,
                           const char *prefix) {
    const char *folder = owner->folders[FOLDER_TESTS];
    const struct strings paths = folder == NULL ? (struct strings){0} : folder_paths(folder, "");
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (text_starts(name, prefix) && (text_ends(name, ".c") || text_ends(name, ".h")) &&
            !strings_have(owner->given, paths.items[i])) {
            APPEND(*files, paths.items[i]);
        }
    }
}

struct strings exercise_test_files(const struct exercise *exercise) {
    struct strings files = {0};
    add_test_files(&files, exercise, "");
    for (size_t i = 0; i < exercise->uses.count; i++) {
        add_test_files(&files, exercise->uses.items[i], "support_");
    }
    return files;
}

// With no one header to go by: whatever the tests see declared, and do not define.
static bool functions_of_tests(const struct exercise *exercise, struct strings *functions,
                               struct error *error) {
    struct strings paths = exercise_test_files(exercise);
    if (paths.count > 0) {
        strings_add_all(&paths, exercise_headers(exercise));
    }
    struct strings declared = {0};
    struct strings defined = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *text = file_read_text(paths.items[i], error);
        if (text == NULL) {
            return false;
        }
        strings_add_all(&declared, declared_functions(text));
        strings_add_all(&defined, defined_functions(text));
    }
    *functions = (struct strings){0};
    for (size_t i = 0; i < declared.count; i++) {
        // TestSuite(name); is a macro, and only looks like a prototype.
        if (!strings_have(defined, declared.items[i]) &&
            !text_equal(declared.items[i], "TestSuite")) {
            strings_add_once(functions, declared.items[i]);
        }
    }
    return true;
}

bool exercise_functions(const struct exercise *exercise, struct strings *functions,
                        struct error *error) {
    if (exercise->source_name == NULL || exercise->cases.count > 0) {
        return functions_of_tests(exercise, functions, error);
    }
    const char *header = file_read_text(exercise_header_path(exercise), error);
    if (header != NULL) {
        *functions = public_functions(header);
    }
    return header != NULL;
}

bool exercise_has_only_cases(const struct exercise *exercise) {
    return exercise->cases.count > 0 && exercise_test_files(exercise).count == 0;
}

struct strings exercise_task_ids(const struct exercise *exercise) {
    struct strings ids = {0};
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        APPEND(ids, exercise->tasks.items[i].id);
    }
    return ids;
}

bool exercises_have(struct exercises exercises, const struct exercise *exercise) {
    return exercises_find(exercises, exercise->id) != NULL;
}

// Lessons by number, and then the rest by id.
static int compare_order(const void *left_item, const void *right_item) {
    const struct exercise *left = *(const struct exercise *const *)left_item;
    const struct exercise *right = *(const struct exercise *const *)right_item;
    if (left->kind != right->kind) {
        return (int)left->kind - (int)right->kind;
    }
    return is_numbered(left) ? left->number - right->number : strcmp(left->id, right->id);
}

struct exercises exercises_in_order(struct exercises exercises) {
    struct exercises ordered = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        if (!exercises_have(ordered, exercises.items[i])) {
            APPEND(ordered, exercises.items[i]);
        }
    }
    if (ordered.count > 1) {
        qsort(ordered.items, ordered.count, sizeof ordered.items[0], compare_order);
    }
    return ordered;
}

struct exercises exercises_with_uses(struct exercises exercises) {
    struct exercises all = exercises;
    for (size_t i = 0; i < exercises.count; i++) {
        for (size_t j = 0; j < exercises.items[i]->uses.count; j++) {
            APPEND(all, exercises.items[i]->uses.items[j]);
        }
    }
    return exercises_in_order(all);
}

struct exercises exercise_and_uses(const struct exercise *exercise) {
    return exercises_with_uses((struct exercises){.items = &exercise, .count = 1});
}

const struct exercise *exercises_find(struct exercises exercises, const char *slug) {
    for (size_t i = 0; i < exercises.count; i++) {
        if (text_equal(exercises.items[i]->id, slug)) {
            return exercises.items[i];
        }
    }
    return NULL;
}

struct strings exercises_ids(struct exercises exercises) {
    struct strings slugs = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        APPEND(slugs, exercises.items[i]->id);
    }
    return slugs;
}

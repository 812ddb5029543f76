#include "course/solution.h"

#include <ctype.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "course/tokens.h"

// The C files and headers of one of an assignment's folders.
static struct strings source_names(const char *folder) {
    const struct strings all = folder_files(folder);
    struct strings names = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (is_c_or_header(all.items[i]) &&
            !pattern_match("^(alternatives|mistakes)/", all.items[i], NULL)) {
            APPEND(names, all.items[i]);
        }
    }
    return names;
}

static bool read_folder(const struct exercise *exercise, const char *folder, struct sources *files,
                        struct error *error) {
    const struct strings names =
        exercise->source_name != NULL ? STRINGS(exercise->source_name) : source_names(folder);
    *files = (struct sources){0};
    for (size_t i = 0; i < names.count; i++) {
        if (!sources_add_file(files, folder, names.items[i], exercise->folders[FOLDER_STARTER],
                              error)) {
            return false;
        }
    }
    return true;
}

bool exercise_has_solution(const struct exercise *exercise) {
    const char *path = exercise_solution_path(exercise);
    return exercise->source_name != NULL ? is_file(path) : source_names(path).count > 0;
}

bool exercise_read_solution(const struct exercise *exercise, struct gapped_source *solution,
                            struct error *error) {
    const char *path = exercise_solution_path(exercise);
    const char *text = file_read_text(path, error);
    return text != NULL && gaps_parse(text, path, exercise_task_ids(exercise), solution, error);
}

const char *exercise_solution(const struct exercise *exercise, struct error *error) {
    struct gapped_source solution;
    return exercise_read_solution(exercise, &solution, error)
               ? gaps_fill(&solution, exercise_task_ids(exercise))
               : NULL;
}

const char *exercise_skeleton(const struct exercise *exercise, struct error *error) {
    if (is_file(exercise_pristine_path(exercise))) {
        return file_read_text(exercise_pristine_path(exercise), error);
    }
    struct gapped_source solution;
    return exercise_read_solution(exercise, &solution, error)
               ? gaps_fill(&solution, (struct strings){0})
               : NULL;
}

static const char *skip_space(const char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool exercise_marked_files(const struct exercise *exercise, struct sources *files,
                           struct error *error) {
    return read_folder(exercise, exercise->folders[FOLDER_SOLUTION], files, error);
}

// A file with no gap is no part of a skeleton: it would give the answer away.
static bool fill_files(const struct exercise *exercise, bool has_answers, struct sources *files,
                       struct error *error) {
    struct sources marked;
    if (!exercise_marked_files(exercise, &marked, error)) {
        return false;
    }
    *files = (struct sources){0};
    for (size_t i = 0; i < marked.count; i++) {
        struct source file = marked.items[i];
        struct gapped_source gapped;
        if (!gaps_parse(file.text, file.origin, (struct strings){0}, &gapped, error)) {
            return false;
        }
        file.text = has_answers ? gaps_answered(&gapped) : gaps_fill(&gapped, (struct strings){0});
        if (has_answers || gapped.gaps.count > 0) {
            APPEND(*files, file);
        }
    }
    return true;
}

bool exercise_solution_files(const struct exercise *exercise, struct sources *files,
                             struct error *error) {
    return fill_files(exercise, true, files, error);
}

bool exercise_skeleton_files(const struct exercise *exercise, struct sources *files,
                             struct error *error) {
    if (exercise->source_name != NULL) {
        const char *skeleton = exercise_skeleton(exercise, error);
        *files = sources_of(exercise_starter_path(exercise), skeleton);
        return skeleton != NULL;
    }
    const char *pristine = exercise_pristine_path(exercise);
    return is_folder(pristine) ? read_folder(exercise, pristine, files, error)
                               : fill_files(exercise, false, files, error);
}

// Inside a literal a space is part of the program, so the tokens must agree
// too. They alone would miss a learner's new comment.
bool is_untouched(const char *source, const char *skeleton) {
    const char *left = skip_space(source);
    const char *right = skip_space(skeleton);
    while (*left != '\0' && *left == *right) {
        left = skip_space(left + 1);
        right = skip_space(right + 1);
    }
    return *left == *right && have_same_tokens(source, skeleton);
}

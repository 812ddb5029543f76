// A lesson's files, and lists of lessons. manifest.c reads lesson.ini.
#include "course/lesson.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/folder.h"
#include "course/tokens.h"

const char *lesson_label(const struct lesson *lesson) {
    return format("%02d %s", lesson->number, lesson->slug);
}

const char *lesson_path(const struct lesson *lesson, const char *place, const char *name) {
    const char *folder = lesson->home != NULL ? lesson->home : path_join(place, lesson->folder);
    return text_is_empty(name) ? folder : path_join(folder, name);
}

const char *lesson_starter_path(const struct lesson *lesson) {
    return lesson_path(lesson, "starter", lesson->source_name);
}

const char *lesson_solution_path(const struct lesson *lesson) {
    return lesson_path(lesson, "solutions", lesson->source_name);
}

const char *lesson_header_path(const struct lesson *lesson) {
    return lesson_path(lesson, "lessons", format("%s.h", path_stem(lesson->source_name)));
}

const char *lesson_pristine_path(const struct lesson *lesson) {
    return lesson_path(lesson, "lessons", "skeleton.txt");
}

struct strings lesson_headers(const struct lesson *lesson) {
    struct strings headers = folder_paths(lesson_path(lesson, "lessons", ""), ".h");
    for (size_t i = 0; i < lesson->uses.count; i++) {
        strings_add_all(&headers,
                        folder_paths(lesson_path(lesson->uses.items[i], "lessons", ""), ".h"));
    }
    for (size_t i = 0; i < lesson->given.count; i++) {
        const char *given = lesson->given.items[i];
        const char *header = format("%s/%s.h", path_folder(given), path_stem(given));
        if (is_file(header)) {
            strings_add_once(&headers, header);
        }
    }
    return headers;
}

static void add_test_files(struct strings *files, const struct lesson *owner, const char *prefix) {
    const struct strings paths = folder_paths(lesson_path(owner, "tests", ""), "");
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (text_starts(name, prefix) && (text_ends(name, ".c") || text_ends(name, ".h")) &&
            !strings_have(owner->given, paths.items[i])) {
            APPEND(*files, paths.items[i]);
        }
    }
}

struct strings lesson_test_files(const struct lesson *lesson) {
    struct strings files = {0};
    add_test_files(&files, lesson, "");
    for (size_t i = 0; i < lesson->uses.count; i++) {
        add_test_files(&files, lesson->uses.items[i], "support_");
    }
    return files;
}

bool lesson_functions(const struct lesson *lesson, struct strings *functions, struct error *error) {
    const char *header = file_read_text(lesson_header_path(lesson), error);
    if (header != NULL) {
        *functions = public_functions(header);
    }
    return header != NULL;
}

struct strings lesson_task_ids(const struct lesson *lesson) {
    struct strings ids = {0};
    for (size_t i = 0; i < lesson->tasks.count; i++) {
        APPEND(ids, lesson->tasks.items[i].id);
    }
    return ids;
}

bool lesson_has_solution(const struct lesson *lesson) {
    return is_file(lesson_solution_path(lesson));
}

bool lesson_read_solution(const struct lesson *lesson, struct gapped_source *solution,
                          struct error *error) {
    const char *path = lesson_solution_path(lesson);
    const char *text = file_read_text(path, error);
    return text != NULL && gaps_parse(text, path, lesson_task_ids(lesson), solution, error);
}

const char *lesson_solution(const struct lesson *lesson, struct error *error) {
    struct gapped_source solution;
    return lesson_read_solution(lesson, &solution, error)
               ? gaps_fill(&solution, lesson_task_ids(lesson))
               : NULL;
}

const char *lesson_skeleton(const struct lesson *lesson, struct error *error) {
    if (is_file(lesson_pristine_path(lesson))) {
        return file_read_text(lesson_pristine_path(lesson), error);
    }
    struct gapped_source solution;
    return lesson_read_solution(lesson, &solution, error)
               ? gaps_fill(&solution, (struct strings){0})
               : NULL;
}

// Inside a literal a space is part of the program, so the tokens must agree
// too. They alone would miss a learner's new comment.
static bool have_same_tokens(const char *source, const char *other) {
    const struct tokens left = tokens_read(source);
    const struct tokens right = tokens_read(other);
    for (size_t i = 0; i < left.count; i++) {
        if (!token_is(right, i, left.items[i].text)) {
            return false;
        }
    }
    return left.count == right.count;
}

static const char *skip_space(const char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool is_untouched(const char *source, const char *skeleton) {
    const char *left = skip_space(source);
    const char *right = skip_space(skeleton);
    while (*left != '\0' && *left == *right) {
        left = skip_space(left + 1);
        right = skip_space(right + 1);
    }
    return *left == *right && have_same_tokens(source, skeleton);
}

bool lessons_have(struct lessons lessons, const struct lesson *lesson) {
    return lessons_find(lessons, lesson->slug) != NULL;
}

static int compare_numbers(const void *left, const void *right) {
    return (*(const struct lesson *const *)left)->number -
           (*(const struct lesson *const *)right)->number;
}

static void add_once(struct lessons *lessons, const struct lesson *lesson) {
    if (!lessons_have(*lessons, lesson)) {
        APPEND(*lessons, lesson);
    }
}

struct lessons lessons_with_uses(struct lessons lessons) {
    struct lessons all = {0};
    for (size_t i = 0; i < lessons.count; i++) {
        add_once(&all, lessons.items[i]);
        for (size_t j = 0; j < lessons.items[i]->uses.count; j++) {
            add_once(&all, lessons.items[i]->uses.items[j]);
        }
    }
    if (all.count > 1) {
        qsort(all.items, all.count, sizeof all.items[0], compare_numbers);
    }
    return all;
}

struct lessons lesson_and_uses(const struct lesson *lesson) {
    return lessons_with_uses((struct lessons){&lesson, 1});
}

const struct lesson *lessons_find(struct lessons lessons, const char *slug) {
    for (size_t i = 0; i < lessons.count; i++) {
        if (text_equal(lessons.items[i]->slug, slug)) {
            return lessons.items[i];
        }
    }
    return NULL;
}

struct strings lessons_slugs(struct lessons lessons) {
    struct strings slugs = {0};
    for (size_t i = 0; i < lessons.count; i++) {
        APPEND(slugs, lessons.items[i]->slug);
    }
    return slugs;
}

#include "commands/editors.h"

#include "base/file.h"
#include "base/json.h"

static const char DATABASE[] = "compile_commands.json";

static void add_entry(json_t *entries, const char *path, struct strings options,
                      struct strings headers) {
    struct strings words = STRINGS("cc", "-std=c17", "-Wall", "-Wextra", "-Wno-unused-parameter");
    strings_add_all(&words, options);
    strings_add_all(&words, include_options(headers));
    strings_add_all(&words, STRINGS("-c", path));
    json_t *arguments = json_array();
    for (size_t i = 0; i < words.count; i++) {
        json_array_append_new(arguments, json_string(words.items[i]));
    }
    json_array_append_new(entries, json_pack("{ss ss so}", "directory", path_resolve("."), "file",
                                             path, "arguments", arguments));
}

static void add_lesson(json_t *entries, const struct exercise *exercise) {
    struct strings headers = exercise_headers(exercise);
    add_entry(entries, exercise_starter_path(exercise), (struct strings){0}, headers);
    if (exercise_has_solution(exercise)) {
        add_entry(entries, exercise_solution_path(exercise), (struct strings){0}, headers);
    }
    const struct strings tests = exercise_test_files(exercise);
    strings_add_all(&headers, tests);
    for (size_t i = 0; i < tests.count; i++) {
        if (text_ends(tests.items[i], ".c") && text_has(tests.items[i], exercise->folder)) {
            add_entry(entries, tests.items[i], STRINGS("-D_GNU_SOURCE", "-Itests/harness"),
                      headers);
        }
    }
}

bool describe_to_editors(const struct session *session, struct error *error) {
    json_t *entries = json_array();
    for (size_t i = 0; i < session->course.lessons.count; i++) {
        if (session->course.lessons.items[i]->kind == EXERCISE_LESSON) {
            add_lesson(entries, session->course.lessons.items[i]);
        }
    }
    const bool has_lessons = json_array_size(entries) > 0;
    const char *text = json_to_text(entries);
    struct error absence;
    const char *present = file_read_text(DATABASE, &absence);
    return !has_lessons || (present != NULL && text_equal(present, text)) ||
           file_write_text(DATABASE, text, error);
}

#include "author/site_data.h"

#include "author/site_traces.h"
#include "base/file.h"
#include "base/json.h"
#include "base/path.h"
#include "course/drill_copy.h"
#include "course/drills.h"
#include "course/examples.h"
#include "course/game.h"
#include "course/hints.h"
#include "course/puzzle.h"

enum {
    SITE_FORMAT = 1
};

struct site {
    const struct course *course;
    const struct edition *edition;
    const char *folder;
};

static json_t *list_of(struct strings texts) {
    json_t *list = json_array();
    for (size_t i = 0; i < texts.count; i++) {
        json_array_append_new(list, json_string(texts.items[i]));
    }
    return list;
}

static json_t *by_path(struct sources files) {
    json_t *object = json_object();
    for (size_t i = 0; i < files.count; i++) {
        json_object_set_new(object, files.items[i].path, json_string(files.items[i].text));
    }
    return object;
}

// "" if the edition has no such file.
static const char *edition_text(const struct site *site, const char *path) {
    struct error absence;
    const char *text = file_read_text(path_join(site->folder, path), &absence);
    return text == NULL ? "" : text;
}

static json_t *headers_of(const struct site *site, const struct exercise *exercise) {
    struct strings paths = {0};
    if (exercise->kind == EXERCISE_LESSON) {
        APPEND(paths, exercise_header_path(exercise));
    }
    strings_add_all(&paths, exercise_headers(exercise));
    json_t *object = json_object();
    for (size_t i = 0; i < paths.count; i++) {
        json_object_set_new(object, paths.items[i],
                            json_string(edition_text(site, paths.items[i])));
    }
    json_object_update_new(object, by_path(exercise->given_sources));
    return object;
}

// An assignment need have none. The last, an answer's lines shuffled, waits for the solution.
static json_t *hints_of(const struct site *site, const struct exercise *exercise) {
    struct error absence;
    struct gapped_source solution;
    const bool is_released = exercise->kind == EXERCISE_LESSON &&
                             exercises_have(site->edition->solved, exercise) &&
                             exercise_read_solution(exercise, &solution, &absence);
    json_t *object = json_object();
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        const char *task = exercise->tasks.items[i].id;
        const char *puzzle = is_released ? puzzle_of(&solution, task) : NULL;
        struct strings hints;
        if (!hints_read(exercise, task, &hints, &absence)) {
            continue;
        }
        if (puzzle != NULL) {
            APPEND(hints, format("```text\n%s\n```", text_trim(puzzle)));
        }
        json_object_set_new(object, task, list_of(hints));
    }
    return object;
}

static const char *if_recorded(const struct site *site, const char *address) {
    return is_file(path_join(site->folder, address)) ? address : NULL;
}

// Criterion's tests need its runner, so an example of those is only to be read.
static json_t *examples_of(const struct site *site, const struct exercise *exercise,
                           const char *text) {
    const struct examples examples = examples_in(text);
    json_t *list = json_array();
    for (size_t i = 0; i < examples.count; i++) {
        const struct code_block *block = &examples.items[i].block;
        const struct example_run run = examples.items[i].runs.items[0];
        if (!uses_criterion(block->code)) {
            json_array_append_new(
                list, json_pack("{si ss ss ss ss*}", "line", block->line, "code", block->code,
                                "arguments", text_trim(run.arguments == NULL ? "" : run.arguments),
                                "input", run.input == NULL ? "" : run.input, "trace",
                                if_recorded(site, site_example_trace(exercise, i + 1))));
        }
    }
    return list;
}

static json_t *drills_of(const struct site *site, const struct exercise *lesson,
                         struct drills drills) {
    json_t *list = json_array();
    for (size_t i = 0; i < drills.count; i++) {
        const struct drill *drill = &drills.items[i];
        json_array_append_new(
            list, json_pack("{ss ss ss ss ss ss ss ss ss ss*}", "name", drill->name, "kind",
                            drill_kind_name(drill->kind), "title", drill->title, "path",
                            drill_copy_path(lesson, drill->name), "start", drill_copy(drill),
                            "answer", drill_answer(drill), "input", drill->runs.items[0].input,
                            "output", drill->runs.items[0].output, "why", drill->why, "trace",
                            if_recorded(site, site_drill_trace(drill->name))));
    }
    return list;
}

static bool add_debrief(const struct site *site, const struct exercise *exercise, json_t *page,
                        struct error *error) {
    struct sources solution;
    if (!exercises_have(site->edition->solved, exercise) || !exercise_has_solution(exercise)) {
        return true;
    }
    if (!exercise_solution_files(exercise, &solution, error)) {
        return false;
    }
    const char *text = edition_text(site, exercise_path(exercise, FOLDER_SOLUTION, "README.md"));
    json_object_set_new(page, "debrief",
                        json_pack("{ss so}", "text", text, "files", by_path(solution)));
    return true;
}

static json_t *summary_of(const struct exercise *exercise, struct drills drills,
                          struct sources skeleton) {
    const bool is_lesson = exercise->kind == EXERCISE_LESSON;
    struct strings drill_names = {0};
    for (size_t i = 0; i < drills.count; i++) {
        APPEND(drill_names, drills.items[i].name);
    }
    return json_pack("{ss ss si ss ss ss sb si so so so so}", "slug", exercise->id, "kind",
                     is_lesson ? "lesson" : "assignment", "number", exercise->number, "folder",
                     path_name(exercise->folders[FOLDER_STARTER]), "title", exercise->title, "part",
                     is_lesson ? exercise->part : "Assignments", "optional", exercise->is_optional,
                     "weight", exercise->weight, "tasks", list_of(exercise_task_ids(exercise)),
                     "uses", list_of(exercises_ids(exercise->uses)), "drills", list_of(drill_names),
                     "files", list_of(sources_paths(skeleton)));
}

static bool write_json(const struct site *site, const char *name, json_t *value,
                       struct error *error) {
    return file_write_text(format("%s/data/%s.json", site->folder, name), json_to_text(value),
                           error);
}

static bool write_exercise(const struct site *site, const struct exercise *exercise,
                           json_t *summaries, struct error *error) {
    struct sources skeleton;
    struct drills drills = {0};
    if (!exercise_skeleton_files(exercise, &skeleton, error) ||
        (exercise->kind == EXERCISE_LESSON && !drills_read(exercise, &drills, error))) {
        return false;
    }
    json_array_append_new(summaries, summary_of(exercise, drills, skeleton));
    const char *text = edition_text(site, exercise_path(exercise, FOLDER_TEXT, "README.md"));
    json_t *page =
        json_pack("{ss so so so so so}", "text", text, "skeleton", by_path(skeleton), "headers",
                  headers_of(site, exercise), "hints", hints_of(site, exercise), "examples",
                  examples_of(site, exercise, text), "drills", drills_of(site, exercise, drills));
    const bool is_whole = add_debrief(site, exercise, page, error);
    return write_json(site, format("exercises/%s", exercise->id), page, error) && is_whole;
}

static struct exercises those_in_edition(const struct site *site, struct exercises wanted) {
    struct exercises present = {0};
    for (size_t i = 0; i < wanted.count; i++) {
        if (exercises_have(site->edition->exercises, wanted.items[i])) {
            APPEND(present, wanted.items[i]);
        }
    }
    return present;
}

// Those that can be played with the edition's lessons.
static json_t *games_of(const struct site *site) {
    const struct strings names = game_names();
    json_t *list = json_array();
    for (size_t i = 0; i < names.count; i++) {
        struct game game;
        struct error absence;
        if (game_read(site->course, names.items[i], &game, &absence) &&
            those_in_edition(site, game.needed).count == game.needed.count) {
            const struct exercises extras = those_in_edition(site, game.extras);
            json_array_append_new(list, json_pack("{ss so so}", "name", game.name, "needs",
                                                  list_of(exercises_ids(game.needed)), "extras",
                                                  list_of(exercises_ids(extras))));
        }
    }
    return list;
}

bool site_data_write(const struct course *course, const struct edition *edition, const char *folder,
                     struct error *error) {
    const struct site site = {course, edition, folder};
    json_t *summaries = json_array();
    bool is_whole = true;
    for (size_t i = 0; i < edition->exercises.count && is_whole; i++) {
        is_whole = write_exercise(&site, edition->exercises.items[i], summaries, error);
    }
    json_t *index = json_pack("{si ss so so}", "format", SITE_FORMAT, "title", course->title,
                              "exercises", summaries, "games", games_of(&site));
    return write_json(&site, "site", index, error) && is_whole;
}

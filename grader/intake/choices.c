#include "intake/choices.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/json.h"
#include "course/project.h"

struct choice choice_of_nothing(const char *origin, enum status status, const char *message) {
    return (struct choice){.origin = origin, .status = status, .message = message};
}

struct choice choice_of_folder(const struct exercise *exercise, enum exercise_folder folder) {
    const char *path = exercise_path(exercise, folder, exercise->source_name);
    if (exercise->source_name != NULL) {
        struct choice choice =
            choice_of_nothing(path, STATUS_MISSING, format("There is no %s.", path));
        choice.stored = path_resolve(path);
        return choice;
    }
    struct choice choice =
        choice_of_nothing(path, STATUS_MISSING, format("There is no C file in %s/.", path));
    const struct strings names = folder_files(path);
    for (size_t i = 0; i < names.count; i++) {
        const char *origin = path_join(path, names.items[i]);
        const char *stored =
            is_project_file(exercise, names.items[i]) ? path_resolve(origin) : NULL;
        if (stored != NULL) {
            APPEND(choice.files, (struct chosen_file){names.items[i], origin, stored});
        }
        if (stored != NULL && choice.stored == NULL && text_ends(origin, ".c")) {
            choice.origin = origin;
            choice.stored = stored;
        }
    }
    return choice;
}

struct selection selection_of_nothing(struct exercises exercises, enum status status,
                                      const char *message) {
    struct selection selection = {.choices = allocate(exercises.count * sizeof(struct choice))};
    for (size_t i = 0; i < exercises.count; i++) {
        selection.choices[i] =
            choice_of_nothing(exercise_wanted_name(exercises.items[i]), status, message);
    }
    return selection;
}

// NULL, with a status and a message, if there is no text to be had.
static const char *read_stored(struct chosen_file file, const struct limits *limits,
                               enum status *status, struct error *error) {
    // The heart holds the decoded text to the limit. No encoding takes more
    // than four times the room.
    const size_t most = (size_t)4 * (size_t)limits->source_mb * MEGABYTE;
    struct bytes raw;
    *status = STATUS_REJECTED;
    if (!file_read_untrusted(file.stored, most + 1, &raw)) {
        *status = STATUS_GRADER_ERROR;
        error->message = format("%s could no longer be read.", file.origin);
        return NULL;
    }
    if (raw.size > most) {
        error->message = format("The file is larger than the limit of %d MB.", limits->source_mb);
        return NULL;
    }
    return decode_text(raw, file.origin, error);
}

const char *stored_text(const char *stored, const struct limits *limits) {
    enum status status = STATUS_REJECTED;
    struct error ignored;
    return read_stored((struct chosen_file){"", "", stored}, limits, &status, &ignored);
}

struct answer choice_answer(const struct choice *choice, const struct exercise *exercise,
                            const struct limits *limits) {
    if (choice->stored == NULL) {
        return answer_of_nothing(exercise, choice->origin, choice->status, choice->message);
    }
    struct choice whole = *choice;
    if (whole.files.count == 0) {
        APPEND(whole.files,
               (struct chosen_file){exercise->source_name, choice->origin, choice->stored});
    }
    struct answer answer = {.exercise = exercise, .origin = choice->origin};
    for (size_t i = 0; i < whole.files.count; i++) {
        const struct chosen_file file = whole.files.items[i];
        enum status status = STATUS_REJECTED;
        struct error error;
        const char *text = read_stored(file, limits, &status, &error);
        if (text == NULL) {
            return answer_of_nothing(exercise, file.origin, status, error.message);
        }
        APPEND(answer.files,
               (struct source){.path = exercise_path(exercise, FOLDER_STARTER, file.name),
                               .origin = file.origin,
                               .text = text});
    }
    return answer;
}

struct work selection_work(const struct selection *selection, struct exercises exercises,
                           const struct limits *limits) {
    struct work work = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        APPEND(work, choice_answer(&selection->choices[i], exercises.items[i], limits));
    }
    return work;
}

static json_t *encode_files(const struct choice *choice) {
    json_t *files = json_array();
    for (size_t i = 0; i < choice->files.count; i++) {
        json_t *file = json_object();
        json_put_text(file, "name", choice->files.items[i].name);
        json_put_text(file, "origin", choice->files.items[i].origin);
        json_put_bytes(file, "stored", choice->files.items[i].stored);
        json_array_append_new(files, file);
    }
    return files;
}

static struct choice decode_choice(const json_t *item) {
    struct choice choice = choice_of_nothing(json_get_text(item, "origin"),
                                             status_named(json_get_text(item, "status")),
                                             json_get_text(item, "message"));
    choice.stored = json_get_bytes(item, "stored");
    const json_t *files = json_object_get(item, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        APPEND(choice.files,
               (struct chosen_file){json_get_text(file, "name"), json_get_text(file, "origin"),
                                    json_get_bytes(file, "stored")});
    }
    return choice;
}

const char *selection_encode(const struct selection *selection, struct exercises exercises) {
    json_t *items = json_array();
    for (size_t i = 0; i < exercises.count; i++) {
        const struct choice *choice = &selection->choices[i];
        json_t *item = json_pack("{ss so}", "status", status_name(choice->status), "files",
                                 encode_files(choice));
        json_put_text(item, "origin", choice->origin);
        json_put_text(item, "message", choice->message);
        json_put_bytes(item, "stored", choice->stored);
        json_array_append_new(items, item);
    }
    for (size_t i = 0; i < selection->notes.count; i++) {
        json_t *item = json_object();
        json_put_text(item, "note", selection->notes.items[i]);
        json_array_append_new(items, item);
    }
    return json_to_text(items);
}

struct selection selection_decode(const char *text, struct exercises exercises) {
    struct selection selection = selection_of_nothing(exercises, STATUS_GRADER_ERROR,
                                                      "The submission could not be unpacked.");
    json_t *items = text == NULL ? NULL : json_loads(text, 0, NULL);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        if (i < exercises.count) {
            selection.choices[i] = decode_choice(item);
        } else {
            APPEND(selection.notes, json_get_text(item, "note"));
        }
    }
    json_decref(items);
    return selection;
}

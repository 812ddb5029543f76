// A selection once it is made: reading its files, and passing it between jobs.
#include "base/file.h"
#include "base/json.h"
#include "intake/selection.h"

struct selection selection_of_nothing(struct exercises exercises, enum status status,
                                      const char *message) {
    struct selection selection = {.choices = allocate(exercises.count * sizeof(struct choice))};
    for (size_t i = 0; i < exercises.count; i++) {
        selection.choices[i] =
            (struct choice){exercises.items[i]->source_name, NULL, status, message};
    }
    return selection;
}

struct answer choice_answer(const struct choice *choice, const struct exercise *exercise,
                            const struct limits *limits) {
    struct answer answer =
        answer_of_nothing(exercise, choice->origin, choice->status, choice->message);
    if (choice->stored == NULL) {
        return answer;
    }
    // The heart holds the decoded text to the limit. No encoding takes more
    // than four times the room.
    const size_t most = (size_t)4 * (size_t)limits->source_mb * MEGABYTE;
    struct bytes raw;
    if (!file_read_untrusted(choice->stored, most + 1, &raw)) {
        answer.status = STATUS_GRADER_ERROR;
        answer.message = format("%s could no longer be read.", choice->origin);
    } else if (raw.size > most) {
        answer.status = STATUS_REJECTED;
        answer.message = format("The file is larger than the limit of %d MB.", limits->source_mb);
    } else {
        answer = answer_decode(exercise, choice->origin, raw);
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

const char *selection_encode(const struct selection *selection, struct exercises exercises) {
    json_t *items = json_array();
    for (size_t i = 0; i < exercises.count; i++) {
        const struct choice *choice = &selection->choices[i];
        json_t *item = json_pack("{ss}", "status", status_name(choice->status));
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
            selection.choices[i] = (struct choice){
                json_get_text(item, "origin"), json_get_bytes(item, "stored"),
                status_named(json_get_text(item, "status")), json_get_text(item, "message")};
        } else {
            APPEND(selection.notes, json_get_text(item, "note"));
        }
    }
    json_decref(items);
    return selection;
}

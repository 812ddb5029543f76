#include "check/verdict_codec.h"

#include "base/json.h"
#include "check/sighting_codec.h"

static json_t *encode_place(struct place place) {
    return json_pack("[s? s? i]", place.file, place.function, place.line);
}

static json_t *encode_finding(const struct finding *finding) {
    return json_pack("[s I b I I s? s? s? i i b o o o]", finding_name(finding->kind),
                     (json_int_t)finding->index, finding->index_has_wrapped,
                     (json_int_t)finding->size, (json_int_t)finding->limit, finding->name,
                     finding->type, finding->value, finding->access, finding->side,
                     finding->is_after_end_of_input, encode_place(finding->fault),
                     encode_place(finding->allocated), encode_place(finding->freed));
}

static json_t *encode_task(const struct task_verdict *task) {
    if (task->passed) {
        return json_pack("[s]", task->id);
    }
    const struct failure *failure = &task->failure;
    return json_pack("[s s i b s s s s s o o]", task->id, failure->test, failure->case_number,
                     failure->is_hidden, failure->title, failure->shown, failure->evidence,
                     failure->tip, failure->printed, encode_finding(&failure->finding),
                     sighting_encode(&failure->sighting));
}

static json_t *encode_diagnostic(const struct diagnostic *item) {
    const struct slip *repair = &item->repair;
    return json_pack("[b s i i s s i s? i i i s? s? s?]", item->is_error, item->file, item->line,
                     item->column, item->message, item->note, item->note_line, repair->kind,
                     repair->line, repair->column, repair->other_line, repair->name, repair->other,
                     repair->mended);
}

static json_t *encode_unset(const struct verdict *verdict) {
    json_t *array = json_pack("[i s?]", verdict->unset_check.state, verdict->unset_check.name);
    for (size_t i = 0; i < verdict->warnings.count; i++) {
        json_array_append_new(array, encode_task(&verdict->warnings.items[i]));
    }
    return array;
}

const char *verdict_encode(const struct verdict *verdict) {
    json_t *tasks = json_array();
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        json_array_append_new(tasks, encode_task(&verdict->tasks.items[i]));
    }
    json_t *diagnostics = json_array();
    for (size_t i = 0; i < verdict->diagnostics.count; i++) {
        json_array_append_new(diagnostics, encode_diagnostic(&verdict->diagnostics.items[i]));
    }
    json_t *object = json_pack("{ss sb so so}", "status", status_name(verdict->status), "formatted",
                               verdict->is_formatted, "tasks", tasks, "diagnostics", diagnostics);
    json_object_set_new(object, "unset", encode_unset(verdict));
    json_put_text(object, "message", verdict->message);
    return json_to_text(object);
}

// Reads an array's values in the order in which they were packed.
struct cursor {
    const json_t *array;
    size_t next;
};

static const json_t *next_value(struct cursor *cursor) {
    return json_array_get(cursor->array, cursor->next++);
}

static const char *next_optional_text(struct cursor *cursor) {
    const char *text = json_string_value(next_value(cursor));
    return text == NULL ? NULL : format("%s", text);
}

static const char *next_text(struct cursor *cursor) {
    const char *text = next_optional_text(cursor);
    return text == NULL ? "" : text;
}

static int next_int(struct cursor *cursor) {
    return (int)json_integer_value(next_value(cursor));
}

static bool next_bool(struct cursor *cursor) {
    const json_t *value = next_value(cursor);
    return json_is_true(value);
}

static struct place next_place(struct cursor *outer) {
    struct cursor cursor = {next_value(outer), 0};
    struct place place;
    place.file = next_text(&cursor);
    place.function = next_text(&cursor);
    place.line = next_int(&cursor);
    return place;
}

static struct finding next_finding(struct cursor *outer) {
    struct cursor cursor = {next_value(outer), 0};
    const enum finding_kind kind = finding_named(next_text(&cursor));
    struct finding finding = {.kind = kind == FINDING_COUNT ? FINDING_NONE : kind};
    finding.index = json_integer_value(next_value(&cursor));
    finding.index_has_wrapped = next_bool(&cursor);
    finding.size = json_integer_value(next_value(&cursor));
    finding.limit = next_int(&cursor);
    finding.name = next_optional_text(&cursor);
    finding.type = next_optional_text(&cursor);
    finding.value = next_optional_text(&cursor);
    finding.access = (enum access)next_int(&cursor);
    finding.side = (enum side)next_int(&cursor);
    finding.is_after_end_of_input = next_bool(&cursor);
    finding.fault = next_place(&cursor);
    finding.allocated = next_place(&cursor);
    finding.freed = next_place(&cursor);
    return finding;
}

static struct task_verdict decode_task(const json_t *array) {
    struct cursor cursor = {array, 0};
    struct task_verdict task = {.id = next_text(&cursor), .passed = json_array_size(array) == 1};
    struct failure *failure = &task.failure;

    failure->test = next_text(&cursor);
    failure->case_number = next_int(&cursor);
    failure->is_hidden = next_bool(&cursor);
    failure->title = next_text(&cursor);
    failure->shown = next_text(&cursor);
    failure->evidence = next_text(&cursor);
    failure->tip = next_text(&cursor);
    failure->printed = next_text(&cursor);
    failure->finding = next_finding(&cursor);
    failure->sighting = sighting_decode(next_value(&cursor));
    failure->cause = finding_cause(failure->finding.kind);
    return task;
}

static struct diagnostic decode_diagnostic(const json_t *array) {
    struct cursor cursor = {array, 0};
    struct diagnostic diagnostic;
    diagnostic.is_error = next_bool(&cursor);
    diagnostic.file = next_text(&cursor);
    diagnostic.line = next_int(&cursor);
    diagnostic.column = next_int(&cursor);
    diagnostic.message = next_text(&cursor);
    diagnostic.note = next_text(&cursor);
    diagnostic.note_line = next_int(&cursor);
    diagnostic.repair.kind = next_optional_text(&cursor);
    diagnostic.repair.line = next_int(&cursor);
    diagnostic.repair.column = next_int(&cursor);
    diagnostic.repair.other_line = next_int(&cursor);
    diagnostic.repair.name = next_optional_text(&cursor);
    diagnostic.repair.other = next_optional_text(&cursor);
    diagnostic.repair.mended = next_optional_text(&cursor);
    return diagnostic;
}

static void decode_unset(const json_t *array, struct verdict *verdict) {
    struct cursor cursor = {array, 0};
    verdict->unset_check.state = (enum unset_state)next_int(&cursor);
    verdict->unset_check.name = next_optional_text(&cursor);
    while (cursor.next < json_array_size(array)) {
        APPEND(verdict->warnings, decode_task(next_value(&cursor)));
    }
}

struct verdict verdict_decode(const char *text) {
    json_t *object = text == NULL ? NULL : json_loads(text, 0, NULL);
    struct verdict verdict = {
        .status = status_named(json_get_text(object, "status")),
        .message = json_get_text(object, "message"),
        .is_formatted = json_is_true(json_object_get(object, "formatted")),
    };
    const json_t *tasks = json_object_get(object, "tasks");
    for (size_t i = 0; i < json_array_size(tasks); i++) {
        APPEND(verdict.tasks, decode_task(json_array_get(tasks, i)));
    }
    const json_t *diagnostics = json_object_get(object, "diagnostics");
    for (size_t i = 0; i < json_array_size(diagnostics); i++) {
        APPEND(verdict.diagnostics, decode_diagnostic(json_array_get(diagnostics, i)));
    }
    decode_unset(json_object_get(object, "unset"), &verdict);
    json_decref(object);
    return verdict.status == STATUS_COUNT
               ? verdict_of(STATUS_GRADER_ERROR, "The check ended without a verdict.")
               : verdict;
}

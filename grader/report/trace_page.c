#include "report/trace_page.h"

#include <stdlib.h>

#include "base/display.h"
#include "base/json.h"
#include "report/markup.h"

enum {
    TRACE_FORMAT = 1
};

static json_t *encode_value(const struct value *value) {
    if (value->kind == VALUE_UNSET || value->kind == VALUE_PLAIN) {
        return value->kind == VALUE_UNSET ? json_null() : json_string(value->text);
    }
    if (value->kind == VALUE_WILD) {
        return json_pack("{sn}", "to");
    }
    json_t *items = json_array();
    for (size_t i = 0; i < value->path.count; i++) {
        json_array_append_new(items, json_integer(value->path.items[i]));
    }
    if (value->kind == VALUE_POINTER) {
        return json_pack("{ss so}", "to", value->text, "path", items);
    }
    for (size_t i = 0; i < value->cells.count; i++) {
        json_array_append_new(items, encode_value(&value->cells.items[i]));
    }
    if (value->kind == VALUE_ARRAY) {
        return json_pack("{sI sb so}", "length", (json_int_t)value->length, "text", value->is_text,
                         "cells", items);
    }
    json_t *names = json_array();
    for (size_t i = 0; i < value->names.count; i++) {
        json_array_append_new(names, json_string(value->names.items[i]));
    }
    return json_pack("{so so}", "names", names, "cells", items);
}

static json_t *encode_object(const struct object *object) {
    json_t *json = json_pack(
        "{ss ss ss si ss ss sI so}", "id", object->id, "kind", OBJECT_KIND_NAMES[object->kind],
        "state", STATE_NAMES[object->state], "frame", object->frame, "name", object->name, "type",
        object->type, "size", (json_int_t)object->size, "value", encode_value(&object->value));
    if (object->was_missed) {
        json_object_set_new(json, "missed", json_integer(object->missed));
    }
    return json;
}

static json_t *encode_step(const struct step *step) {
    json_t *frames = json_array();
    for (size_t i = 0; i < step->frames.count; i++) {
        const struct frame *frame = &step->frames.items[i];
        json_array_append_new(frames, json_pack("{si si ss si si}", "id", frame->id, "depth",
                                                frame->depth, "function", frame->function, "file",
                                                (int)frame->file, "line", frame->line));
    }
    json_t *objects = json_array();
    for (size_t i = 0; i < step->objects.count; i++) {
        json_array_append_new(objects, json_integer((json_int_t)step->objects.items[i]));
    }
    return json_pack("{ss sb ss so so}", "event", EVENT_NAMES[step->event], "gap",
                     step->follows_gap, "printed", step->printed, "frames", frames, "objects",
                     objects);
}

static json_t *encode_story(const struct story *story) {
    static const char *const KINDS[] = {
        [PASSAGE_PROSE] = "prose", [PASSAGE_PICTURE] = "picture", [PASSAGE_CODE] = "code"};
    if (story == NULL) {
        return json_null();
    }
    json_t *passages = json_array();
    for (size_t i = 0; i < story->passages.count; i++) {
        const struct passage *passage = &story->passages.items[i];
        json_array_append_new(
            passages, json_pack("{ss ss}", "kind", KINDS[passage->kind], "text", passage->text));
    }
    return json_pack("{ss so}", "headline", story->headline, "passages", passages);
}

const char *trace_json(const struct trace *trace, const char *title, const struct story *ending) {
    json_t *files = json_array();
    for (size_t i = 0; i < trace->files.count; i++) {
        const struct source *file = &trace->files.items[i];
        json_array_append_new(files, json_pack("{ss ss}", "name", printable_line(file->origin),
                                               "text", printable(file->text)));
    }
    json_t *objects = json_array();
    for (size_t i = 0; i < trace->objects.count; i++) {
        json_array_append_new(objects, encode_object(&trace->objects.items[i]));
    }
    json_t *steps = json_array();
    for (size_t i = 0; i < trace->steps.count; i++) {
        json_array_append_new(steps, encode_step(&trace->steps.items[i]));
    }
    json_t *json = json_pack("{si ss so so so so}", "format", TRACE_FORMAT, "title",
                             printable_line(title), "failure", encode_story(ending), "files", files,
                             "objects", objects, "steps", steps);
    char *compact = json_dumps(json, JSON_COMPACT);
    const char *text = format("%s\n", compact);
    free(compact);
    json_decref(json);
    return text;
}

// A page that is opened from a file can import no module, so they are joined.
static const char *joined_modules(struct error *error) {
    static const char *const MODULES[] = {"model",  "elements", "cells",
                                          "arrows", "memory",   "trace"};
    struct buffer script = {0};
    for (size_t i = 0; i < COUNT(MODULES); i++) {
        const char *text = template_read(format("trace/%s.js", MODULES[i]), error);
        if (text == NULL) {
            return NULL;
        }
        const struct strings lines = text_lines(text);
        for (size_t j = 0; j < lines.count; j++) {
            buffer_printf(&script, "%s\n",
                          text_starts(lines.items[j], "import ") ? "" : lines.items[j]);
        }
    }
    return buffer_text(&script);
}

const char *trace_page(const char *json, const char *title, struct error *error) {
    const char *page = template_read("trace/page.html", error);
    const char *style = template_read("trace/trace.css", error);
    const char *drawing = joined_modules(error);
    if (page == NULL || style == NULL || drawing == NULL) {
        return NULL;
    }
    // So that nothing in the learner's code or output can end the element that holds it.
    const char *data = text_replace(json, "<", "\\u003c");
    return template_fill(
        page, STRINGS("title", escaped(title), "style", style, "drawing", drawing, "trace", data));
}

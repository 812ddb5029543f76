#include "verdict/trace.h"

const char *const OBJECT_KIND_NAMES[OBJECT_KIND_COUNT] = {
    [OBJECT_PARAMETER] = "parameter", [OBJECT_LOCAL] = "local", [OBJECT_GLOBAL] = "global",
    [OBJECT_RESULT] = "result",       [OBJECT_HEAP] = "heap",   [OBJECT_LITERAL] = "literal",
    [OBJECT_OUTSIDE] = "outside",
};

const char *const STATE_NAMES[STATE_COUNT] = {
    [STATE_LIVE] = "live", [STATE_FREED] = "freed", [STATE_GONE] = "gone", [STATE_LOST] = "lost"};

const char *const EVENT_NAMES[EVENT_COUNT] = {
    [EVENT_CALL] = "call",           [EVENT_LINE] = "line",       [EVENT_RETURN] = "return",
    [EVENT_FAULT] = "fault",         [EVENT_TIMEOUT] = "timeout", [EVENT_FLOOD] = "flood",
    [EVENT_INTERRUPT] = "interrupt",
};

struct scene trace_scene(const struct trace *trace, size_t index) {
    return (struct scene){trace, &trace->steps.items[index]};
}

enum event trace_last_event(const struct trace *trace) {
    return trace->steps.count == 0 ? EVENT_COUNT : trace->steps.items[trace->steps.count - 1].event;
}

const struct frame *step_innermost(const struct step *step) {
    return &step->frames.items[step->frames.count - 1];
}

const struct frame *step_frame(const struct step *step, int id) {
    for (size_t i = 0; i < step->frames.count; i++) {
        if (step->frames.items[i].id == id) {
            return &step->frames.items[i];
        }
    }
    return NULL;
}

const struct object *scene_object_at(struct scene scene, size_t index) {
    return &scene.trace->objects.items[scene.step->objects.items[index]];
}

const struct object *scene_object(struct scene scene, const char *id) {
    for (size_t i = 0; i < scene.step->objects.count; i++) {
        if (text_equal(scene_object_at(scene, i)->id, id)) {
            return scene_object_at(scene, i);
        }
    }
    return NULL;
}

// From the end: an inner variable hides an outer one, and a local a global.
const struct object *scene_variable(struct scene scene, int frame, const char *name) {
    for (size_t i = scene.step->objects.count; i-- > 0;) {
        const struct object *object = scene_object_at(scene, i);
        if ((object->frame == frame || object->kind == OBJECT_GLOBAL) &&
            text_equal(object->name, name)) {
            return object;
        }
    }
    return NULL;
}

const struct value *value_at(const struct value *value, struct indexes path) {
    for (size_t i = 0; i < path.count; i++) {
        if ((size_t)path.items[i] >= value->cells.count) {
            return NULL;
        }
        value = &value->cells.items[path.items[i]];
    }
    return value;
}

const char *trace_code(const struct trace *trace, const struct frame *frame) {
    const char *line = text_line(trace->files.items[frame->file].text, frame->line);
    return text_trim(line == NULL ? "" : line);
}

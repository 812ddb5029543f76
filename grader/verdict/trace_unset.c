#include "verdict/trace_unset.h"

#include "course/tokens.h"
#include "verdict/expression.h"

// How the call's line names the variable, if it does.
enum mention {
    MENTION_NONE,
    MENTION_BARE, // as a declaration with no value would
    MENTION_OTHER
};

static enum mention mention_of(struct scene scene, const struct object *variable) {
    const struct frame *frame = step_frame(scene.step, variable->frame);
    if (frame == NULL) {
        return MENTION_OTHER;
    }
    const struct tokens tokens = tokens_read(trace_code(scene.trace, frame));
    enum mention mention = MENTION_NONE;
    for (size_t i = 0; i < tokens.count; i++) {
        if (token_is(tokens, i, variable->name)) {
            const bool is_bare = token_is(tokens, i + 1, ";") || token_is(tokens, i + 1, ",");
            mention = is_bare && mention == MENTION_NONE ? MENTION_BARE : MENTION_OTHER;
        }
    }
    return mention;
}

static bool is_false_local(const struct object *object) {
    return object->kind == OBJECT_LOCAL && text_equal(object->type, "bool") &&
           object->value.kind == VALUE_PLAIN && text_equal(object->value.text, "false");
}

static void mark_if_unset(struct trace *trace, struct scene before, size_t *place) {
    struct object variable = trace->objects.items[*place];
    const struct object *old = scene_object(before, variable.id);
    const enum mention mention = mention_of(before, &variable);
    if (old != NULL && old->value.kind == VALUE_UNSET && mention == MENTION_NONE) {
        *place = (size_t)(old - trace->objects.items);
    } else if (old == NULL && mention == MENTION_BARE) {
        variable.value = (struct value){.kind = VALUE_UNSET, .text = ""};
        *place = trace->objects.count;
        APPEND(trace->objects, variable);
    }
}

void trace_mark_unset_bools(struct trace *trace) {
    for (size_t i = 1; i < trace->steps.count; i++) {
        const struct step *step = &trace->steps.items[i];
        for (size_t j = 0; j < step->objects.count && !step->follows_gap; j++) {
            if (is_false_local(&trace->objects.items[step->objects.items[j]])) {
                mark_if_unset(trace, trace_scene(trace, i - 1), &step->objects.items[j]);
            }
        }
    }
}

static bool names_unset_value(struct scene scene, const struct frame *frame) {
    const struct named_values values =
        values_named_in(scene, frame->id, trace_code(scene.trace, frame));
    for (size_t i = 0; i < values.count; i++) {
        if (values.items[i].value->kind == VALUE_UNSET && !values.items[i].is_assigned) {
            return true;
        }
    }
    return false;
}

void trace_end_at_unset(struct trace *trace, struct place use) {
    for (size_t i = 0; i < trace->steps.count; i++) {
        struct step last = trace->steps.items[i];
        const struct frame *frame = step_innermost(&last);
        if (last.event == EVENT_LINE && frame->line == use.line &&
            text_equal(trace->files.items[frame->file].path, use.file) &&
            names_unset_value(trace_scene(trace, i), frame)) {
            last.event = EVENT_FAULT;
            last.follows_gap = false;
            last.printed = "";
            trace->steps.count = i + 1;
            APPEND(trace->steps, last);
            return;
        }
    }
}

#include "explain/changes.h"

#include "verdict/notation.h"

enum {
    MOST_CHANGED_CELLS = 3 // with more, the whole value is shown
};

struct paths {
    LIST(struct indexes);
};

static bool is_same_leaf(const struct value *one, const struct value *other) {
    bool is_same = one->kind == other->kind && text_equal(one->text, other->text) &&
                   one->path.count == other->path.count && one->cells.count == other->cells.count;
    for (size_t i = 0; i < one->path.count && is_same; i++) {
        is_same = one->path.items[i] == other->path.items[i];
    }
    return is_same;
}

static void find_differences(const struct value *before, const struct value *after,
                             struct indexes path, struct paths *found) {
    if (!is_same_leaf(before, after)) {
        APPEND(*found, path);
        return;
    }
    for (size_t i = 0; i < after->cells.count && found->count <= MOST_CHANGED_CELLS; i++) {
        struct indexes inner = path;
        APPEND(inner, (long)i);
        find_differences(&before->cells.items[i], &after->cells.items[i], inner, found);
    }
}

static const char *assignment(struct scene scene, const struct object *object,
                              struct indexes path) {
    const char *place = place_notation(scene, object, path);
    const struct frame *owner = step_frame(scene.step, object->frame);
    const char *value = value_notation(scene, value_at(&object->value, path));
    // A caller's variable may have the same name as one of this call's.
    return owner == NULL || owner == step_innermost(scene.step)
               ? format("%s = %s", place, value)
               : format("%s's %s = %s", owner->function, place, value);
}

static void add_changes(struct strings *changes, struct scene after, const struct object *old,
                        const struct object *object) {
    const char *name = place_notation(after, object, (struct indexes){0});
    if (object->state != old->state && object->state != STATE_LIVE) {
        static const char *const WORDS[STATE_COUNT] = {[STATE_FREED] = "is freed",
                                                       [STATE_GONE] = "no longer exists",
                                                       [STATE_LOST] = "has no pointer to it"};
        APPEND(*changes, format("%s %s", name, WORDS[object->state]));
        return;
    }
    struct paths paths = {0};
    find_differences(&old->value, &object->value, (struct indexes){0}, &paths);
    if (paths.count > MOST_CHANGED_CELLS) {
        APPEND(*changes, assignment(after, object, (struct indexes){0}));
        return;
    }
    for (size_t i = 0; i < paths.count; i++) {
        APPEND(*changes, assignment(after, object, paths.items[i]));
    }
}

struct strings changes_between(struct scene before, struct scene after) {
    struct strings changes = {0};
    for (size_t i = 0; i < after.step->objects.count; i++) {
        const struct object *object = scene_object_at(after, i);
        const struct object *old = scene_object(before, object->id);
        if (old != NULL && old != object) {
            add_changes(&changes, after, old, object);
        } else if (old == NULL && object->kind == OBJECT_LOCAL &&
                   step_frame(before.step, object->frame) != NULL) {
            APPEND(changes, assignment(after, object, (struct indexes){0}));
        } else if (old == NULL && object->kind == OBJECT_HEAP) {
            APPEND(changes, format("new %s: %s", place_notation(after, object, (struct indexes){0}),
                                   object->type));
        }
    }
    if (!text_is_empty(after.step->printed)) {
        APPEND(changes, format("prints \"%s\"", text_replace(after.step->printed, "\n", "\\n")));
    }
    return changes;
}

// The table has nowhere else to show what a test handed over.
static const char *argument(struct scene scene, const struct object *parameter) {
    const struct value *value = &parameter->value;
    const struct object *target =
        value->kind == VALUE_POINTER ? scene_object(scene, value->text) : NULL;
    const bool is_at_start =
        value->path.count == 0 || (value->path.count == 1 && value->path.items[0] == 0);
    if (scene.step->frames.count > 1 || target == NULL || !is_at_start) {
        return format("%s = %s", parameter->name, value_notation(scene, value));
    }
    const char *contents = value_notation(scene, &target->value);
    return text_is_empty(target->name) || text_equal(target->name, parameter->name)
               ? format("%s → %s", parameter->name, contents)
               : format("%s → %s = %s", parameter->name, target->name, contents);
}

struct strings call_words(struct scene scene) {
    struct strings words = {0};
    for (size_t i = 0; i < scene.step->objects.count; i++) {
        const struct object *object = scene_object_at(scene, i);
        if (object->kind == OBJECT_PARAMETER && object->frame == step_innermost(scene.step)->id) {
            APPEND(words, argument(scene, object));
        }
    }
    return words;
}

const char *return_words(struct scene scene) {
    for (size_t i = 0; i < scene.step->objects.count; i++) {
        const struct object *object = scene_object_at(scene, i);
        if (object->kind == OBJECT_RESULT) {
            return format("returns %s", value_notation(scene, &object->value));
        }
    }
    return "returns";
}

const char *ending_words(enum event event) {
    static const char *const WORDS[EVENT_COUNT] = {
        [EVENT_FAULT] = "✗ it fails here",
        [EVENT_TIMEOUT] = "✗ stopped: it ran too long",
        [EVENT_FLOOD] = "✗ stopped: it printed too much",
        [EVENT_INTERRUPT] = "✗ stopped by Ctrl-C",
    };
    return WORDS[event];
}

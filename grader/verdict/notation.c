#include "verdict/notation.h"

#include <string.h>

static const char TERMINATOR[] = "'\\0'";

// The string that starts at cell `first`, in quotes; NULL if no terminator ends it.
static const char *string_notation(const struct value *array, size_t first) {
    struct buffer text = {0};
    for (size_t i = first; i < array->cells.count && array->is_text; i++) {
        const struct value *cell = &array->cells.items[i];
        if (cell->kind != VALUE_PLAIN || strlen(cell->text) < strlen("'a'")) {
            return NULL;
        }
        if (text_equal(cell->text, TERMINATOR)) {
            return format("\"%s\"",
                          text_replace(text_replace(buffer_text(&text), "\\'", "'"), "\"", "\\\""));
        }
        buffer_add_bytes(&text, cell->text + 1, strlen(cell->text) - 2);
    }
    return NULL;
}

static bool points_to_start(const struct value *value, const struct object *object) {
    const struct indexes path = value->path;
    return value->kind == VALUE_POINTER && text_equal(value->text, object->id) &&
           (object->value.kind == VALUE_ARRAY ? path.count == 1 && path.items[0] == 0
                                              : path.count == 0);
}

// A block that the caller handed over goes by the name of the parameter that points to it.
static const char *parameter_for(struct scene scene, const struct object *block) {
    for (size_t i = 0; i < scene.step->objects.count; i++) {
        const struct object *other = scene_object_at(scene, i);
        if (other->kind == OBJECT_PARAMETER && other->frame == scene.step->frames.items[0].id &&
            points_to_start(&other->value, block)) {
            return other->name;
        }
    }
    return NULL;
}

static const char *object_name(const struct object *object) {
    if (!text_is_empty(object->name)) {
        return object->name;
    }
    const char *text = object->kind == OBJECT_LITERAL ? string_notation(&object->value, 0) : NULL;
    if (text != NULL) {
        return text;
    }
    return object->kind == OBJECT_HEAP && object->id[0] != '\0' ? format("block%s", object->id + 1)
                                                                : "outside";
}

static const char *path_notation(const struct object *object, struct indexes path) {
    struct buffer text = {0};
    const struct value *value = &object->value;
    for (size_t i = 0; i < path.count; i++) {
        const size_t index = (size_t)path.items[i];
        if (path.items[i] < 0) {
            buffer_add(&text, " + 1");
        } else if (value != NULL && index < value->names.count) {
            buffer_printf(&text, ".%s", value->names.items[index]);
        } else {
            buffer_printf(&text, "[%zu]", index);
        }
        value = value != NULL && index < value->cells.count ? &value->cells.items[index] : NULL;
    }
    return buffer_text(&text);
}

const char *place_notation(struct scene scene, const struct object *object, struct indexes path) {
    const char *rest = path_notation(object, path);
    const char *pointer = text_is_empty(object->name) ? parameter_for(scene, object) : NULL;
    if (pointer == NULL) {
        return format("%s%s", object_name(object), rest);
    }
    if (rest[0] == '.') {
        return format("%s->%s", pointer, rest + 1);
    }
    return format("%s%s%s", rest[0] == '[' ? "" : "*", pointer, rest);
}

static const char *pointer_notation(struct scene scene, const struct value *pointer) {
    const struct object *object = scene_object(scene, pointer->text);
    if (object == NULL) {
        return "…";
    }
    if (object->kind != OBJECT_HEAP && text_is_empty(object->name) && pointer->path.count == 1) {
        const char *text = string_notation(&object->value, (size_t)pointer->path.items[0]);
        if (text != NULL) {
            return text;
        }
    }
    if (object->kind == OBJECT_HEAP && points_to_start(pointer, object)) {
        return format("&%s", object_name(object));
    }
    return format("&%s%s", object_name(object), path_notation(object, pointer->path));
}

static const char *cells_notation(struct scene scene, const struct value *value) {
    struct strings cells = {0};
    for (size_t i = 0; i < value->cells.count; i++) {
        const char *cell = value_notation(scene, &value->cells.items[i]);
        APPEND(cells,
               i < value->names.count ? format(".%s = %s", value->names.items[i], cell) : cell);
    }
    if (value->length > value->cells.count) {
        APPEND(cells, "…");
    }
    return format("{%s}", strings_join(cells, ", "));
}

const char *value_notation(struct scene scene, const struct value *value) {
    switch (value->kind) {
    case VALUE_UNSET:
        return "?";
    case VALUE_PLAIN:
        return value->text;
    case VALUE_POINTER:
        return pointer_notation(scene, value);
    case VALUE_WILD:
        return "&?";
    default: {
        const char *text = string_notation(value, 0);
        return text != NULL ? text : cells_notation(scene, value);
    }
    }
}

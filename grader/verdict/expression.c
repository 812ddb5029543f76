#include "verdict/expression.h"

#include <limits.h>

#include "course/tokens.h"

struct reader {
    struct scene scene;
    int frame;
    struct tokens tokens;
    size_t next;
};

// What a pointer points to, `offset` elements further on. NULL if nothing is there.
static const struct value *pointee(struct scene scene, const struct value *pointer, long offset) {
    const struct object *object =
        pointer->kind == VALUE_POINTER ? scene_object(scene, pointer->text) : NULL;
    if (object == NULL || object->state != STATE_LIVE ||
        (pointer->path.count == 0 && offset != 0)) {
        return NULL;
    }
    struct indexes path = {0};
    for (size_t i = 0; i < pointer->path.count; i++) {
        const struct value *parent = value_at(&object->value, path);
        const bool is_last = i + 1 == pointer->path.count;
        if (parent == NULL || (is_last && offset != 0 && parent->kind != VALUE_ARRAY)) {
            return NULL;
        }
        APPEND(path, pointer->path.items[i] + (is_last ? offset : 0));
    }
    return value_at(&object->value, path);
}

static const struct value *field_of(const struct value *value, const char *name) {
    const size_t index =
        value == NULL ? 0 : text_index(name, value->names.items, value->names.count);
    return value != NULL && index < value->names.count ? &value->cells.items[index] : NULL;
}

static const struct value *element_of(const struct reader *reader, const struct value *value,
                                      const char *subscript) {
    const struct object *variable = scene_variable(reader->scene, reader->frame, subscript);
    const bool is_plain = variable != NULL && variable->value.kind == VALUE_PLAIN;
    int index = 0;
    if (!text_to_int(is_plain ? variable->value.text : subscript, 0, INT_MAX, &index)) {
        return NULL;
    }
    if (value->kind == VALUE_ARRAY) {
        return (size_t)index < value->cells.count ? &value->cells.items[index] : NULL;
    }
    return pointee(reader->scene, value, index);
}

// Takes one more `.field`, `->field` or `[index]`, if that has a value.
static bool extend(struct reader *reader, struct named_value *named) {
    const struct tokens tokens = reader->tokens;
    const size_t at = reader->next;
    if (at + 1 >= tokens.count) {
        return false;
    }
    const char *word = tokens.items[at + 1].text;
    const bool is_element = token_is(tokens, at, "[") && token_is(tokens, at + 2, "]");
    const struct value *value = NULL;
    if (is_element) {
        value = element_of(reader, named->value, word);
    } else if (token_is(tokens, at, ".")) {
        value = field_of(named->value, word);
    } else if (token_is(tokens, at, "->")) {
        value = field_of(pointee(reader->scene, named->value, 0), word);
    }
    if (value == NULL) {
        return false;
    }
    *named = (struct named_value){
        format("%s%s%s%s", named->expression, tokens.items[at].text, word, is_element ? "]" : ""),
        value, NULL, false};
    reader->next += is_element ? 3 : 2;
    return true;
}

struct named_values values_named_in(struct scene scene, int frame, const char *code) {
    const struct tokens tokens = tokens_read(code);
    struct named_values values = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        const bool is_field = token_is(tokens, i - 1, ".") || token_is(tokens, i - 1, "->");
        const struct object *variable = tokens.items[i].kind == TOKEN_NAME && !is_field
                                            ? scene_variable(scene, frame, tokens.items[i].text)
                                            : NULL;
        if (variable != NULL) {
            struct reader reader = {scene, frame, tokens, i + 1};
            struct named_value named = {variable->name, &variable->value, variable, false};
            while (extend(&reader, &named)) {
            }
            named.is_assigned = token_is(tokens, reader.next, "=") || token_is(tokens, i - 1, "&");
            APPEND(values, named);
        }
    }
    return values;
}

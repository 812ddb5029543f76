#include "check/sighting_codec.h"

json_t *sighting_encode(const struct sighting *sighting) {
    json_t *values = json_array();
    for (size_t i = 0; i < sighting->values.count; i++) {
        const struct seen *seen = &sighting->values.items[i];
        json_array_append_new(values, json_pack("{ss si ss sb}", "expression", seen->expression,
                                                "sight", seen->sight, "text", seen->text,
                                                "unchanged", seen->is_unchanged));
    }
    return json_pack("{so ss? sI sI si si}", "values", values, "array", sighting->array, "index",
                     (json_int_t)sighting->index, "length", (json_int_t)sighting->length, "first",
                     sighting->first_line, "last", sighting->last_line);
}

static long number_in(const json_t *object, const char *key) {
    return (long)json_integer_value(json_object_get(object, key));
}

struct sighting sighting_decode(const json_t *json) {
    struct sighting sighting = {.array = json_get_text(json, "array"),
                                .index = number_in(json, "index"),
                                .length = number_in(json, "length"),
                                .first_line = (int)number_in(json, "first"),
                                .last_line = (int)number_in(json, "last")};
    const json_t *values = json_object_get(json, "values");
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *item = json_array_get(values, i);
        const json_t *is_unchanged = json_object_get(item, "unchanged");
        const struct seen seen = {json_get_text(item, "expression"),
                                  (enum sight)number_in(item, "sight"), json_get_text(item, "text"),
                                  json_is_true(is_unchanged)};
        if (seen.expression != NULL && seen.text != NULL && seen.sight < SIGHT_COUNT) {
            APPEND(sighting.values, seen);
        }
    }
    return sighting;
}

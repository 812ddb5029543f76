#include "base/json.h"

#include <math.h>
#include <stdlib.h>

#include "base/display.h"
#include "base/encoding.h"

enum {
    SIGNIFICANT_DIGITS = 10
};

const char *json_to_text(json_t *value) {
    char *dump = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    const char *text = format("%s\n", dump);
    free(dump);
    json_decref(value);
    return text;
}

void json_put_text(json_t *object, const char *key, const char *text) {
    if (text != NULL) {
        json_object_set_new(object, key, json_string(printable(text)));
    }
}

void json_put_number(json_t *object, const char *key, double number) {
    const bool is_whole = fabs(number - round(number)) < 1e-9;
    json_object_set_new(object, key, is_whole ? json_integer(llround(number)) : json_real(number));
}

const char *json_get_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text == NULL ? NULL : format("%s", text);
}

// Each byte travels as the character with that number.
void json_put_bytes(json_t *object, const char *key, const char *text) {
    if (text != NULL) {
        json_object_set_new(object, key,
                            json_string(convert_text(text_bytes(text), "LATIN1", "UTF-8")));
    }
}

const char *json_get_bytes(const json_t *object, const char *key) {
    const char *text = json_get_text(object, key);
    return text == NULL ? NULL : convert_text(text_bytes(text), "UTF-8", "LATIN1");
}

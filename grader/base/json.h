// Small helpers around Jansson. Its values are counted references, the one
// kind of memory in the grader that is not in a region.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <jansson.h>

#include "base/text.h"

// The value as indented text. Takes over the reference.
const char *json_to_text(json_t *value);

// Sets a string, made printable; does nothing for NULL.
void json_put_text(json_t *object, const char *key, const char *text);

// Sets a number, with no decimals if it is whole.
void json_put_number(json_t *object, const char *key, double number);

// Sets a string of any bytes, such as a path, to be had back exactly.
void json_put_bytes(json_t *object, const char *key, const char *text);
const char *json_get_bytes(const json_t *object, const char *key);

// A copy of a string, or NULL if there is none.
const char *json_get_text(const json_t *object, const char *key);

#endif

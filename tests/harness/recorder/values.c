// A value is unset if it still holds the pattern that the compiler fills new
// variables with, or the sanitizer new blocks.
#include "recorder/values.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "recorder/blocks.h"
#include "recorder/journal.h"

#ifdef __clang__
static const unsigned char VARIABLE_FILL = 0xAA;
static const unsigned char FLOATING_FILL = 0xFF;
#else
static const unsigned char VARIABLE_FILL = 0xFE;
static const unsigned char FLOATING_FILL = 0xFE;
#endif
static const unsigned char BLOCK_FILL = 0xBE;

enum {
    MOST_VALUES = 600, // of one object
    TEXT_SIZE = 64,
    FLOAT_DIGITS = 7,
    DOUBLE_DIGITS = 15,
};

struct writing {
    const struct object *object;
    int values_left;
};

static bool is_filled_with(unsigned char fill, uintptr_t address, size_t size) {
    for (size_t i = 0; i < size && i < sizeof(uint64_t); i++) {
        if (memory_number(address + i, 1) != fill) {
            return false;
        }
    }
    return true;
}

// A larger value may have been copied from anywhere. A single byte matches by
// chance too often for that, as inside a character of UTF-8.
static bool is_unset(const struct object *object, const struct type *type, uintptr_t address) {
    const unsigned char variable_fill = type->kind == TYPE_FLOATING ? FLOATING_FILL : VARIABLE_FILL;
    if (type->size > 1) {
        return is_filled_with(variable_fill, address, type->size) ||
               is_filled_with(BLOCK_FILL, address, type->size);
    }
    const unsigned char fill = object->kind == OBJECT_HEAP ? BLOCK_FILL : variable_fill;
    const uint64_t before = address > object->address ? memory_number(address - 1, 1) : 0;
    const bool follows_lead_byte = type->kind == TYPE_CHAR && before > 0xC1 && before < 0xF5;
    return object->kind != OBJECT_GLOBAL && object->kind != OBJECT_LITERAL && !follows_lead_byte &&
           is_filled_with(fill, address, 1);
}

static void write_character(unsigned char code) {
    static const char SPECIAL[] = "\a\b\f\n\r\t\v\\'";
    static const char LETTERS[] = "abfnrtv\\'";
    const char *special = code == 0 ? NULL : strchr(SPECIAL, code);
    char text[TEXT_SIZE] = {'\'', (char)code, '\''};
    if (code == 0) {
        memcpy(text, "'\\0'", sizeof "'\\0'");
    } else if (special != NULL) {
        snprintf(text, sizeof text, "'\\%c'", LETTERS[special - SPECIAL]);
    } else if (code < ' ' || code > '~') {
        snprintf(text, sizeof text, "'\\x%02x'", code);
    }
    journal_add_string(text);
}

static void write_floating(uintptr_t address, size_t size) {
    union {
        float small;
        double usual;
        long double large;
    } number = {.large = 0};
    memory_read(&number, address, size < sizeof number ? size : sizeof number);
    const long double value = size == sizeof(float)    ? number.small
                              : size == sizeof(double) ? number.usual
                                                       : number.large;
    char text[TEXT_SIZE];
    const int length = snprintf(text, sizeof text, "%.*Lg",
                                size == sizeof(float) ? FLOAT_DIGITS : DOUBLE_DIGITS, value);
    if (strspn(text, "-0123456789") == (size_t)length) {
        memcpy(text + length, ".0", sizeof ".0");
    }
    journal_add_string(text);
}

static void write_integer(const struct type *type, uint64_t bits, int width) {
    const int unused = width >= 64 ? 0 : 64 - width;
    const int64_t as_signed = (int64_t)(bits << unused) >> unused;
    const uint64_t as_unsigned = bits << unused >> unused;
    for (const struct member *constant = type->members; constant; constant = constant->next) {
        if ((uint64_t)constant->offset << unused == bits << unused) {
            journal_add_string(constant->name);
            return;
        }
    }
    if (type->kind == TYPE_BOOL && as_unsigned <= 1) {
        journal_add_string(as_unsigned == 1 ? "true" : "false");
    } else if (type->kind == TYPE_UNSIGNED && as_unsigned > INT64_MAX) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%" PRIu64, as_unsigned);
        journal_add_string(text);
    } else {
        journal_add("\"");
        journal_add_number(type->kind == TYPE_UNSIGNED ? (int64_t)as_unsigned : as_signed);
        journal_add("\"");
    }
}

void write_id_of(const struct object *object) {
    static const char *const PREFIXES[] = {
        [OBJECT_LOCAL] = "\"v", [OBJECT_GLOBAL] = "\"g",  [OBJECT_RESULT] = "\"r",
        [OBJECT_HEAP] = "\"h",  [OBJECT_LITERAL] = "\"s", [OBJECT_OUTSIDE] = "\"o",
    };
    journal_add(PREFIXES[object->kind]);
    journal_add_number(object->number);
    if (object->frame != 0) {
        journal_add(".");
        journal_add_number(object->frame);
    }
    journal_add("\"");
}

// Steps into the element or field that holds `offset`. False if there is none.
static bool step_inside(const struct type **type, size_t *offset, size_t *index) {
    if ((*type)->kind == TYPE_ARRAY && (*type)->inner->size > 0) {
        *type = (*type)->inner;
        *index = *offset / (*type)->size;
        *offset %= (*type)->size;
        return true;
    }
    const struct member *field = (*type)->kind == TYPE_STRUCT ? (*type)->members : NULL;
    for (*index = 0; field != NULL; field = field->next, ++*index) {
        if (*offset - (size_t)field->offset < field->type->size) {
            *offset -= (size_t)field->offset;
            *type = field->type;
            return true;
        }
    }
    return false;
}

// An array and its first element share an address. The pointer's type says which is meant.
static void write_target(const struct object *object, uintptr_t target,
                         const struct type *pointee) {
    journal_add("{\"to\":");
    write_id_of(object);
    journal_add(",\"path\":[");
    const struct type *type = object->type;
    size_t offset = target - object->address;
    size_t index = 0;
    if (type->kind != TYPE_ARRAY && offset > 0 && offset >= type->size && type->size > 0) {
        journal_add("-1");
    }
    for (const char *comma = "";
         (offset > 0 ||
          (pointee->size > 0 && (type->kind != pointee->kind || type->size != pointee->size))) &&
         step_inside(&type, &offset, &index);
         comma = ",") {
        journal_add(comma);
        journal_add_number((long long)index);
    }
    journal_add("]}");
}

static const char *stream_name(uintptr_t target) {
    const FILE *stream = as_pointer(target);
    if (stream == stdin) {
        return "stdin";
    }
    if (stream == stdout || stream == stderr) {
        return stream == stdout ? "stdout" : "stderr";
    }
    return "a file";
}

static void write_pointer(const struct type *pointee, uintptr_t target) {
    const struct object *object = objects_find(target);
    if (target == 0) {
        journal_add_string("NULL");
    } else if (pointee->kind == TYPE_FILE) {
        journal_add_string(stream_name(target));
    } else if (pointee->kind == TYPE_FUNCTION) {
        const struct function *function = code_function_at(target);
        journal_add_string(function == NULL ? "a function" : function->name);
    } else if (object != NULL) {
        write_target(object, target, pointee);
    } else {
        journal_add(memory_is_usable(target) ? "\"…\"" : "{\"to\":null}");
    }
}

static void write_value(struct writing *writing, const struct type *type, uintptr_t address);

static void write_array(struct writing *writing, const struct type *type, uintptr_t address) {
    journal_add("{\"length\":");
    journal_add_number((long long)type->length);
    journal_add(type->inner->kind == TYPE_CHAR ? ",\"text\":true,\"cells\":[" : ",\"cells\":[");
    for (size_t i = 0; i < type->length && i < MOST_CELLS && writing->values_left > 0; i++) {
        journal_add(i == 0 ? "" : ",");
        write_value(writing, type->inner, address + i * type->inner->size);
    }
    journal_add("]}");
}

static void write_struct(struct writing *writing, const struct type *type, uintptr_t address) {
    journal_add("{\"names\":[");
    for (const struct member *field = type->members; field != NULL; field = field->next) {
        journal_add_string(field->name);
        journal_add(field->next == NULL ? "" : ",");
    }
    journal_add("],\"cells\":[");
    for (const struct member *field = type->members; field != NULL; field = field->next) {
        const uintptr_t place = address + (uintptr_t)field->offset;
        if (field->bits > 0 && field->first_bit >= 0) {
            write_integer(field->type, memory_number(place, field->type->size) >> field->first_bit,
                          field->bits);
        } else {
            write_value(writing, field->type, place);
        }
        journal_add(field->next == NULL ? "" : ",");
    }
    journal_add("]}");
}

static void write_value(struct writing *writing, const struct type *type, uintptr_t address) {
    writing->values_left--;
    if (type->kind == TYPE_ARRAY) {
        write_array(writing, type, address);
    } else if (type->kind == TYPE_STRUCT && type->size > 0) {
        write_struct(writing, type, address);
    } else if (type->size == 0 || type->kind == TYPE_VOID || type->kind == TYPE_FILE) {
        journal_add_string("…");
    } else if (is_unset(writing->object, type, address)) {
        journal_add("null");
    } else if (type->kind == TYPE_POINTER) {
        write_pointer(type->inner, memory_number(address, type->size));
    } else if (type->kind == TYPE_FLOATING) {
        write_floating(address, type->size);
    } else if (type->kind == TYPE_CHAR) {
        write_character((unsigned char)memory_number(address, 1));
    } else {
        write_integer(type, memory_number(address, type->size), (int)type->size * CHAR_BIT);
    }
}

void write_value_of(const struct object *object) {
    struct writing writing = {object, MOST_VALUES};
    if (object->state == STATE_FREED || object->state == STATE_GONE) {
        journal_add("null");
    } else {
        write_value(&writing, object->type, object->address);
    }
}

// C's types, read once from the debugging information.
#ifndef RECORDER_TYPES_H
#define RECORDER_TYPES_H

#include "recorder/location.h"

enum type_kind {
    TYPE_VOID, // and whatever else has no value to show
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_CHAR,
    TYPE_BOOL,
    TYPE_FLOATING,
    TYPE_ENUM,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_STRUCT, // or a union
    TYPE_FUNCTION,
    TYPE_FILE,
};

// A struct's field, or an enum's constant.
struct member {
    const char *name;
    const struct type *type;
    int64_t offset; // a constant's value
    int first_bit;
    int bits; // 0 unless it is a bit-field
    struct member *next;
};

struct type {
    enum type_kind kind;
    const char *name; // "int", of "int[2][3]"
    const char *suffix; // "[2][3]"
    size_t size;
    const struct type *inner; // what it points to, or is an array of
    size_t length;
    struct member *members;
    // For an array whose length is known only when it runs.
    bool is_variable; // it, or its inner type
    Dwarf_Attribute bound;
};

// The type of a variable or field, or that which a function returns.
const struct type *type_of(Dwarf_Die *entry);

const struct type *type_array(const struct type *element, size_t length);

// The type with the lengths that its arrays have in this call.
const struct type *type_settle(const struct type *type, const struct bearings *bearings);

#endif

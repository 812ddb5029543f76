#include "recorder/types.h"

#include <dwarf.h>
#include <limits.h>
#include <string.h>

#include "recorder/pool.h"

enum {
    LONGEST_ARRAY = 1 << 28
};

// A type that was read from an entry, or made of an inner type and a length.
struct known {
    const void *origin;
    size_t length;
    struct type type;
    struct known *next;
};

static const struct type VOID = {.kind = TYPE_VOID, .name = "void", .suffix = ""};
static const size_t NOT_AN_ARRAY = SIZE_MAX;

// A new type is all zeros, for the caller to fill in.
static struct type *find_or_add(const void *origin, size_t length) {
    static struct known *all;
    for (struct known *known = all; known != NULL; known = known->next) {
        if (known->origin == origin && known->length == length) {
            return &known->type;
        }
    }
    struct known *added = pool_take(sizeof *added);
    *added = (struct known){.origin = origin, .length = length, .next = all};
    all = added;
    return &added->type;
}

static int64_t number_in(Dwarf_Die *entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return (int64_t)number;
}

const struct type *type_array(const struct type *element, size_t length) {
    struct type *type = find_or_add(element, length);
    if (type->inner == NULL) {
        *type = (struct type){.kind = TYPE_ARRAY,
                              .name = element->name,
                              .suffix = pool_format("[%zu]%s", length, element->suffix),
                              .size = length * element->size,
                              .inner = element,
                              .length = length,
                              .is_variable = element->is_variable};
    }
    return type;
}

static const struct type *pointer_to(const struct type *inner) {
    struct type *type = find_or_add(inner, NOT_AN_ARRAY);
    if (type->inner == NULL) {
        const bool has_suffix = inner->suffix[0] != '\0';
        const char *star = strchr(inner->name, '*') != NULL ? "*" : " *";
        *type = (struct type){.kind = TYPE_POINTER,
                              .name = pool_format("%s%s", inner->name, has_suffix ? " (*)" : star),
                              .suffix = "",
                              .size = sizeof(void *),
                              .inner = inner,
                              .is_variable = inner->is_variable};
        type->name = pool_format("%s%s", type->name, inner->suffix);
    }
    return type;
}

// `range` is one dimension of an array, and its siblings are the later ones.
static const struct type *read_dimensions(Dwarf_Die range, const struct type *element) {
    Dwarf_Die next;
    if (dwarf_siblingof(&range, &next) == 0) {
        element = read_dimensions(next, element);
    }
    Dwarf_Attribute bound;
    Dwarf_Word number = 0;
    const bool is_count = dwarf_attr(&range, DW_AT_count, &bound) != NULL;
    if (!is_count && dwarf_attr(&range, DW_AT_upper_bound, &bound) == NULL) {
        return type_array(element, 0);
    }
    if (dwarf_formudata(&bound, &number) == 0) {
        return type_array(element, is_count ? number : number + 1);
    }
    struct type *type = pool_take(sizeof *type);
    *type = *type_array(element, 0);
    type->is_variable = true;
    type->bound = bound;
    return type;
}

static struct member read_member(Dwarf_Die *entry) {
    const char *name = dwarf_diename(entry);
    struct member member = {.name = name == NULL ? "" : name};
    if (dwarf_tag(entry) == DW_TAG_enumerator) {
        member.offset = number_in(entry, DW_AT_const_value);
        return member;
    }
    member.type = type_of(entry);
    member.offset = number_in(entry, DW_AT_data_member_location);
    if (dwarf_bitsize(entry) > 0) {
        member.bits = dwarf_bitsize(entry);
        // DWARF 4 counts from the most significant bit.
        member.first_bit = (int)member.type->size * CHAR_BIT - dwarf_bitoffset(entry) - member.bits;
    }
    return member;
}

static void read_members(Dwarf_Die *entry, struct type *type) {
    struct member **place = &type->members;
    Dwarf_Die child;
    for (int end = dwarf_child(entry, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_member || dwarf_tag(&child) == DW_TAG_enumerator) {
            *place = pool_take(sizeof **place);
            **place = read_member(&child);
            place = &(*place)->next;
        }
    }
}

static enum type_kind base_kind(Dwarf_Die *entry, const char *name) {
    switch (number_in(entry, DW_AT_encoding)) {
    case DW_ATE_boolean:
        return TYPE_BOOL;
    case DW_ATE_float:
        return TYPE_FLOATING;
    case DW_ATE_signed:
    case DW_ATE_signed_char:
        return strcmp(name, "char") == 0 ? TYPE_CHAR : TYPE_SIGNED;
    case DW_ATE_unsigned:
    case DW_ATE_unsigned_char:
        return TYPE_UNSIGNED;
    default:
        return TYPE_VOID;
    }
}

// gcc's names for these are not what people write.
static const char *usual_name(const char *name) {
    static const char *const NAMES[][2] = {
        {"_Bool", "bool"},
        {"short int", "short"},
        {"long int", "long"},
        {"long long int", "long long"},
        {"short unsigned int", "unsigned short"},
        {"long unsigned int", "unsigned long"},
        {"long long unsigned int", "unsigned long long"},
    };
    for (size_t i = 0; i < sizeof NAMES / sizeof NAMES[0]; i++) {
        if (strcmp(name, NAMES[i][0]) == 0) {
            return NAMES[i][1];
        }
    }
    return name;
}

// A base type, struct, union or enum. `alias` is a typedef's name for it, or NULL.
static const struct type *read_named(Dwarf_Die *entry, const char *alias) {
    struct type *type = find_or_add(entry->addr, (uintptr_t)alias);
    if (type->name != NULL) {
        return type;
    }
    const char *name = dwarf_diename(entry) == NULL ? "" : dwarf_diename(entry);
    const int tag = dwarf_tag(entry);
    *type = (struct type){.size = (size_t)number_in(entry, DW_AT_byte_size), .suffix = ""};
    if (tag == DW_TAG_base_type) {
        type->kind = base_kind(entry, name);
        type->name = usual_name(name);
    } else if (tag == DW_TAG_enumeration_type) {
        type->kind = TYPE_ENUM;
        type->name = pool_format("enum %s", name);
    } else {
        type->kind = strcmp(name, "_IO_FILE") == 0 ? TYPE_FILE : TYPE_STRUCT;
        type->name = pool_format("%s %s", tag == DW_TAG_union_type ? "union" : "struct", name);
    }
    type->name = alias != NULL ? alias : type->name;
    if (type->kind != TYPE_FILE) {
        read_members(entry, type);
    }
    return type;
}

static const struct type *read_type_of(Dwarf_Die *owner, const char *alias) {
    static const struct type FUNCTION = {.kind = TYPE_FUNCTION, .name = "function", .suffix = ""};
    Dwarf_Attribute attribute;
    Dwarf_Die entry;
    Dwarf_Die range;
    if (dwarf_formref_die(dwarf_attr_integrate(owner, DW_AT_type, &attribute), &entry) == NULL) {
        return &VOID;
    }
    switch (dwarf_tag(&entry)) {
    case DW_TAG_base_type:
    case DW_TAG_enumeration_type:
    case DW_TAG_structure_type:
    case DW_TAG_union_type:
        return read_named(&entry, alias);
    case DW_TAG_typedef:
        return read_type_of(&entry, alias != NULL ? alias : dwarf_diename(&entry));
    case DW_TAG_pointer_type:
        return pointer_to(type_of(&entry));
    case DW_TAG_array_type:
        return dwarf_child(&entry, &range) == 0 ? read_dimensions(range, type_of(&entry)) : &VOID;
    case DW_TAG_subroutine_type:
        return &FUNCTION;
    default: // const and its like
        return read_type_of(&entry, alias);
    }
}

const struct type *type_of(Dwarf_Die *entry) {
    return read_type_of(entry, NULL);
}

// gcc gives a way to work out the last index, and clang a variable with the length.
static size_t length_now(Dwarf_Attribute bound, const struct bearings *bearings) {
    Dwarf_Die variable;
    Dwarf_Attribute location;
    uintptr_t value = 0;
    size_t length = 0;
    if (dwarf_formref_die(&bound, &variable) == NULL) {
        length = location_evaluate(bound, bearings, &value) ? value + 1 : 0;
    } else if (dwarf_attr(&variable, DW_AT_location, &location) != NULL &&
               location_evaluate(location, bearings, &value) &&
               memory_exists(value, sizeof value)) {
        length = memory_number(value, sizeof value) + (bound.code == DW_AT_upper_bound);
    }
    return length > LONGEST_ARRAY ? 0 : length;
}

const struct type *type_settle(const struct type *type, const struct bearings *bearings) {
    if (!type->is_variable) {
        return type;
    }
    const struct type *inner = type_settle(type->inner, bearings);
    if (type->kind == TYPE_POINTER) {
        return pointer_to(inner);
    }
    return type_array(inner,
                      type->bound.valp == NULL ? type->length : length_now(type->bound, bearings));
}

#include "recorder/location.h"

#include <dwarf.h>

static bool from_register(const struct bearings *bearings, int number, Dwarf_Word offset,
                          uintptr_t *value) {
    *value = bearings->registers.values[number] + offset;
    return bearings->registers.values[number] != 0;
}

// These programs start from one address and adjust it, so they need no stack.
static bool apply(const Dwarf_Op *operation, const struct bearings *bearings, uintptr_t *value) {
    const int code = operation->atom;
    if (code >= DW_OP_breg0 && code <= DW_OP_breg31) {
        return from_register(bearings, code - DW_OP_breg0, operation->number, value);
    }
    if (code >= DW_OP_reg0 && code <= DW_OP_reg31) {
        return from_register(bearings, code - DW_OP_reg0, 0, value);
    }
    switch (code) {
    case DW_OP_addr:
        *value = bearings->bias + operation->number;
        return true;
    case DW_OP_call_frame_cfa:
        *value = bearings->frame_address;
        return true;
    case DW_OP_fbreg:
        if (!location_evaluate(bearings->frame_base, bearings, value)) {
            return false;
        }
        *value += operation->number;
        return true;
    case DW_OP_plus_uconst:
        *value += operation->number;
        return true;
    case DW_OP_deref:
        if (!memory_exists(*value, sizeof *value)) {
            return false;
        }
        *value = memory_number(*value, sizeof *value);
        return true;
    default:
        return false;
    }
}

bool location_evaluate(Dwarf_Attribute location, const struct bearings *bearings,
                       uintptr_t *result) {
    Dwarf_Op *operations = NULL;
    size_t count = 0;
    if (location.valp == NULL ||
        dwarf_getlocation_addr(&location, bearings->address - bearings->bias, &operations, &count,
                               1) != 1) {
        return false;
    }
    *result = 0;
    for (size_t i = 0; i < count; i++) {
        if (!apply(&operations[i], bearings, result)) {
            return false;
        }
    }
    return count > 0;
}

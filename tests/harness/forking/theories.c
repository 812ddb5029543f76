// Criterion's theories: a function is called with every combination of its
// data points. Only at run time are their types known, so libffi makes the call.
#include <criterion/theories.h>
#include <ffi.h>
#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include "guard/sanitizers.h"
#include "system.h"
#include "words.h"

static jmp_buf next_combination;

EXPORTED void cr_theory_abort(void) {
    longjmp(next_combination, 1);
}

static bool is_named(const struct criterion_datapoints *points, const char *type) {
    return strstr(points->name, type) != NULL && strchr(points->name, '*') == NULL;
}

static ffi_type *type_of(const struct criterion_datapoints *points) {
    if (is_named(points, "float")) {
        return &ffi_type_float;
    }
    if (is_named(points, "double")) {
        return points->size == sizeof(double) ? &ffi_type_double : &ffi_type_longdouble;
    }
    const bool is_unsigned = is_named(points, "unsigned") || is_named(points, "uint");
    switch (points->size) {
    case sizeof(int8_t):
        return is_unsigned ? &ffi_type_uint8 : &ffi_type_sint8;
    case sizeof(int16_t):
        return is_unsigned ? &ffi_type_uint16 : &ffi_type_sint16;
    case sizeof(int32_t):
        return &ffi_type_sint32;
    default:
        system_require(points->size == sizeof(int64_t), "pass a theory so large a value");
        return &ffi_type_sint64;
    }
}

// Counts as an odometer does, the first value fastest. False after the last.
static bool advance(const struct criterion_datapoints points[], void *values[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        values[i] = (char *)values[i] + points[i].size;
        if (values[i] != (char *)points[i].arr + points[i].len * points[i].size) {
            return true;
        }
        values[i] = points[i].arr;
    }
    return false;
}

static void call_unless_assumed_away(ffi_cif *call, void (*theory)(void), void *values[]) {
    if (setjmp(next_combination) == 0) {
        MARK_ARGUMENTS_SET(call->nargs);
        ffi_call(call, theory, NULL, values);
    }
}

EXPORTED void cr_theory_main(struct criterion_datapoints *points, size_t count,
                             void (*theory)(void)) {
    ffi_type **types = kept_memory(count * sizeof(ffi_type *));
    void **values = kept_memory(count * sizeof *values);
    for (size_t i = 0; i < count; i++) {
        types[i] = type_of(&points[i]);
        values[i] = points[i].arr;
    }
    ffi_cif call = {0};
    system_require(ffi_prep_cif(&call, FFI_DEFAULT_ABI, (unsigned)count, &ffi_type_void, types) ==
                       FFI_OK,
                   "call a theory");
    do {
        call_unless_assumed_away(&call, theory, values);
    } while (advance(points, values, count));
}

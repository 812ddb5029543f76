// Works out where a variable is, from the little program that DWARF has for it.
#ifndef RECORDER_LOCATION_H
#define RECORDER_LOCATION_H

#include <elfutils/libdw.h>

#include "recorder/machine.h"

// What such a program may ask about a call.
struct bearings {
    uintptr_t bias; // where the code was loaded
    uintptr_t address; // the instruction that it has reached
    uintptr_t frame_address;
    struct registers registers;
    Dwarf_Attribute frame_base;
};

// False if it uses an operation that unoptimised code has no need of.
bool location_evaluate(Dwarf_Attribute location, const struct bearings *bearings,
                       uintptr_t *result);

#endif

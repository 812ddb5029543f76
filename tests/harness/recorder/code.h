// The learner's functions, lines and variables, as libdw reads them from the
// program's own debugging information.
#ifndef RECORDER_CODE_H
#define RECORDER_CODE_H

#include "recorder/anchor.h"
#include "recorder/types.h"

struct variable {
    const char *name;
    const struct type *type;
    Dwarf_Attribute location;
    int number; // no other has it
    bool is_parameter;
    int line; // of its declaration
    int column;
    uintptr_t stored; // the last instruction that gives it its first value, or 0
    bool has_code; // on that line, so that a call is seen to pass it
    uintptr_t start; // of the block that it is declared in
    uintptr_t end;
    struct variable *next;
};

// What the recorder keeps about each byte of a function, of which few are traps.
struct site {
    int line; // 0 in the code that sets a call up, which is no line of the learner's
    int column;
    unsigned char hits;
    bool is_disarmed;
};

struct function {
    const char *name;
    int file; // its place in ENV_TRACE_SOURCES
    int line;
    uintptr_t start;
    uintptr_t end;
    uintptr_t bias;
    Dwarf_Attribute frame_base;
    const struct type *result;
    struct variable *variables;
    struct site *sites;
    struct anchor anchor;
    struct function *next;
};

// Reads the program or library that holds this address. Only the first call does anything.
void code_load(uintptr_t address);

// NULL if the address is in none of the files that are followed.
struct function *code_function_at(uintptr_t address);

struct function *code_functions(void);
const struct variable *code_globals(void);

#endif

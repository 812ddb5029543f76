// What the judge asks of the page. web/src/engine/machine/judge.ts answers.
#ifndef JUDGE_HOST_H
#define JUDGE_HOST_H

#include <stdbool.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))

// The page leaves what came of a plan in these files.
#define MESSAGES_FILE "results/messages" // of the compiler and the linker
#define ADDRESS_FILE "results/address" // endings; absent unless the program was built
#define UNSET_FILE "results/unset"
#define FORMATTED_FILE "results/formatted" // there if the learner's files are

// Where the page leaves the compiler's words after host_compiles.
#define COMPILER_FILE "compiler"

// `module` is as in a plan.
FROM_HOST("compiles") bool host_compiles(const char *module);

// False for a control, format or unassigned character.
FROM_HOST("isVisible") bool host_is_visible(int character);

#endif

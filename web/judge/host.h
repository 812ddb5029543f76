// What the judge asks of the page. web/src/engine/machine/judge.ts answers.
#ifndef JUDGE_HOST_H
#define JUDGE_HOST_H

#include <stdbool.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))

// The page leaves what came of its nth plan, from 0, in these files of results/n/.
#define MESSAGES_FILE "messages" // of the compiler and the linker
#define ADDRESS_FILE "address" // endings; absent unless the program was built
#define UNSET_FILE "unset" // the same; absent, too, if it had to be abandoned
#define FORMATTED_FILE "formatted-%zu" // each of the learner's files, from clang-format

// Where the page leaves the compiler's words after host_compiles.
#define COMPILER_FILE "compiler"

// `module` is as in a plan.
FROM_HOST("compiles") bool host_compiles(const char *module);

// False for a control, format or unassigned character.
FROM_HOST("isVisible") bool host_is_visible(int character);

#endif

// The variables on make's command line, before any command reads them.
#ifndef COMMANDS_VARIABLES_H
#define COMMANDS_VARIABLES_H

#include "base/error.h"

// Warns of each that no command knows, and goes on: a script may pass its own.
// `own` are those of the command at hand. Fails only for a word with no `=`.
bool variables_check(struct strings variables, struct strings known, struct strings own,
                     struct error *error);

// With the home folder for a ~ at the start of a value. Only some shells do that after `=`.
struct strings variables_expanded(struct strings variables);

#endif

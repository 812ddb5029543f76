// What every command needs of `make update`: a copy that is all of one handout.
#ifndef COMMANDS_UPDATE_H
#define COMMANDS_UPDATE_H

#include "base/error.h"

// Clears away what an earlier handout left, and says so. Fails if an update was
// cut short, unless this command `is_updating`.
bool settle_copy(bool is_updating, struct error *error);

#endif

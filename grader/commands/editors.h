// compile_commands.json, from which clangd and VS Code learn where the
// headers are and which warnings to show.
#ifndef COMMANDS_EDITORS_H
#define COMMANDS_EDITORS_H

#include "commands/session.h"

// Leaves the file alone if it is up to date.
bool describe_to_editors(const struct session *session, struct error *error);

#endif

// The installed files that a build depends on: the compiler's own programs, and
// the libraries that it links. A header changes only together with its library.
#ifndef CHECK_TOOL_FILES_H
#define CHECK_TOOL_FILES_H

#include "process/process.h"

// `link` is a command in which the compiler builds a program. It is run.
bool tool_files_add(struct strings *files, struct command link, struct error *error);

// Changes when any of them is upgraded.
const char *tool_files_digest(struct strings files);

#endif

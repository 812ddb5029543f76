// clang-format, with the course's .clang-format.
#ifndef CHECK_STYLE_H
#define CHECK_STYLE_H

#include "check/workshop.h"

#define STYLE_FILE ".clang-format"

// The command that formats its input.
struct strings style_words(const struct toolchain *toolchain);

// Formats `source` in the background. STYLE_FILE must be in the workshop.
bool style_start(const struct workshop *workshop, const char *source, struct process *process,
                 struct error *error);

// `formatted` is NULL if the file is more than clang-format can cope with.
bool style_finish(struct process *process, const char **formatted, struct error *error);

#endif

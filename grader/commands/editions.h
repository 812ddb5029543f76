// What `make handout` and `make site` share: which of the course goes out.
#ifndef COMMANDS_EDITIONS_H
#define COMMANDS_EDITIONS_H

#include "author/edition.h"
#include "commands/session.h"

// From LESSONS and RELEASED. `product`, such as "a handout", is for a message.
bool session_edition(const struct session *session, const char *product, struct edition *edition,
                     struct error *error);

// Two lines: its lessons, and its solutions.
void print_edition(const struct edition *edition);

#endif

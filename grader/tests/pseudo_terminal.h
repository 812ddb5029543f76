// `make watch` on a pseudo-terminal.
#ifndef TESTS_PSEUDO_TERMINAL_H
#define TESTS_PSEUDO_TERMINAL_H

#include "tests/support.h"

struct terminal {
    int ours;
    int theirs;
    pid_t watcher;
    struct buffer seen; // since the last thing that was waited for
};

struct terminal start_watching(const char *copy);

// Reads until these words have been printed.
void await(struct terminal *terminal, const char *words);

void press(const struct terminal *terminal, char key);

#endif

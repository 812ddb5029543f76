// A game's command-line flags, described by a table.
#ifndef FLAGS_H
#define FLAGS_H

#include <stdbool.h>
#include <stddef.h>

// The exit status for a mistake on the command line.
enum {
    STATUS_USAGE = 2
};

// Set one or more of `given`, `number` and `text`. A flag with only `given`
// takes no value.
struct flag {
    const char *name; // without the dashes
    const char *help;
    bool *given;
    int *number; // from `low` to `high`
    int low;
    int high;
    const char **text;
};

// Stores each flag's value. For --help it prints `about` and the table, and
// exits with status 0; for a mistake it says what is wrong, and exits with
// STATUS_USAGE.
void flags_read(int argc, char *argv[], const char *about,
                const struct flag flags[], size_t count);

#endif

// INI files, read into a list that remembers line numbers for messages.
#ifndef BASE_SETTINGS_H
#define BASE_SETTINGS_H

#include "base/error.h"

struct setting {
    const char *path;
    int line;
    const char *section; // in lower case
    const char *name;
    const char *value; // with no comment after it, and no quotation marks
    const char *text; // all of it: for a title, or other free text
};

struct settings {
    LIST(struct setting);
};

// An indented line with no `=` continues the value above it. A name given
// twice in one section is an error.
bool settings_read(const char *path, struct settings *settings, struct error *error);

// The same, for text that is in hand. Messages call it `path`.
bool settings_parse(const char *text, const char *path, struct settings *settings,
                    struct error *error);

// As `fail`, with the setting's file and line in front.
#define fail_at(error, setting, ...)                                                               \
    fail(error, "%s:%d: %s", (setting)->path, (setting)->line, format(__VA_ARGS__))

// Whether it is `name` in `section`, in any letter case.
bool setting_is(const struct setting *setting, const char *section, const char *name);

bool setting_int(const struct setting *setting, int low, int high, int *number,
                 struct error *error);
bool setting_bool(const struct setting *setting, bool *answer, struct error *error);

// The value's words, apart by spaces or commas.
struct strings setting_words(const struct setting *setting);

// Fails, suggesting the nearest of the `known`, each as "[section] name".
bool setting_unknown(const struct setting *setting, struct strings known, struct error *error);

#endif

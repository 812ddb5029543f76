#include "commands/variables.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/pattern.h"
#include "base/suggest.h"

static const char *advice_for(const char *name, struct strings known, struct strings own) {
    const char *likely = suggestion(name, nearest(name, own) != NULL ? own : known);
    return text_is_empty(likely) ? format(" This command takes %s.", strings_join(own, ", "))
                                 : likely;
}

bool variables_check(struct strings variables, struct strings known, struct strings own,
                     struct error *error) {
    for (size_t i = 0; i < variables.count; i++) {
        const char *variable = variables.items[i];
        const char *name = text_copy(variable, strcspn(variable, "="));
        if (!text_has(variable, "=")) {
            return fail(error, "Expected NAME=value, not \"%s\".", variable);
        }
        if (!strings_have(known, name)) {
            fprintf(stderr, "WARNING: There is no variable %s, so it is ignored.%s\n",
                    printable_line(name), advice_for(name, known, own));
        }
    }
    return true;
}

// NULL if there is no such user. "" stands for this one.
static const char *home_of(const char *user) {
    if (text_is_empty(user)) {
        return getenv("HOME");
    }
    const struct passwd *account = getpwnam(user);
    return account == NULL ? NULL : account->pw_dir;
}

static const char *with_home(const char *variable) {
    struct strings parts;
    if (text_starts(variable, "ARGS=") ||
        !pattern_match("^([^=]*)=~([^/]*)(.*)$", variable, &parts)) {
        return variable;
    }
    const char *home = home_of(parts.items[2]);
    return text_is_empty(home) ? variable : format("%s=%s%s", parts.items[1], home, parts.items[3]);
}

struct strings variables_expanded(struct strings variables) {
    struct strings expanded = {0};
    for (size_t i = 0; i < variables.count; i++) {
        APPEND(expanded, with_home(variables.items[i]));
    }
    return expanded;
}

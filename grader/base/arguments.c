#include "base/arguments.h"

#include <string.h>

bool split_arguments(const char *line, struct strings *words, struct error *error) {
    *words = (struct strings){0};
    for (line += strspn(line, " \t"); *line != '\0'; line += strspn(line, " \t")) {
        struct buffer word = {0};
        char quote = '\0';
        for (; *line != '\0' && (quote != '\0' || strchr(" \t", *line) == NULL); line++) {
            if (quote == '\0' ? strchr("'\"", *line) != NULL : *line == quote) {
                quote = (char)(quote == '\0' ? *line : '\0');
            } else {
                buffer_add_bytes(&word, line, 1);
            }
        }
        if (quote != '\0') {
            return fail(error, "ARGS has a %c that is never closed.", quote);
        }
        APPEND(*words, buffer_text(&word));
    }
    return true;
}

#include "base/pattern.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_GROUPS = 10,
    REMEMBERED = 512
};

// Callers try a few patterns on many lines, and compiling is the slow part.
static struct compiled {
    char *pattern;
    size_t length;
    regex_t regex;
} remembered[REMEMBERED];

static const regex_t *compile(const char *pattern) {
    static size_t next;
    const size_t length = strlen(pattern);
    for (size_t i = 0; i < REMEMBERED; i++) {
        if (remembered[i].length == length && remembered[i].pattern != NULL &&
            text_equal(remembered[i].pattern, pattern)) {
            return &remembered[i].regex;
        }
    }
    struct compiled *slot = &remembered[next++ % REMEMBERED];
    if (slot->pattern != NULL) {
        regfree(&slot->regex);
        free(slot->pattern);
    }
    slot->pattern = regcomp(&slot->regex, pattern, REG_EXTENDED) == 0 ? strdup(pattern) : NULL;
    slot->length = length;
    return slot->pattern == NULL ? NULL : &slot->regex;
}

bool pattern_match(const char *pattern, const char *text, struct strings *groups) {
    const regex_t *regex = compile(pattern);
    regmatch_t found[MOST_GROUPS];
    if (regex == NULL || regexec(regex, text, groups == NULL ? 0 : MOST_GROUPS, found, 0) != 0) {
        return false;
    }
    if (groups != NULL) {
        *groups = (struct strings){0};
        for (size_t i = 0; i <= regex->re_nsub && i < MOST_GROUPS; i++) {
            const size_t length = (size_t)(found[i].rm_eo - found[i].rm_so);
            APPEND(*groups, length == 0 ? "" : text_copy(text + found[i].rm_so, length));
        }
    }
    return true;
}

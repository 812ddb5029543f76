#include "intake/project_owners.h"

#include <ctype.h>

#include "base/path.h"
#include "base/pattern.h"

// "Lab3_final" becomes "-lab-3-final-", so that lab-3 is in it and lab-30 is not.
static const char *in_words(const char *name) {
    struct buffer words = {0};
    for (const char *letter = name; *letter != '\0'; letter++) {
        const unsigned char here = (unsigned char)*letter;
        const unsigned char before = letter == name ? ' ' : (unsigned char)letter[-1];
        const bool goes_on = (isdigit(before) && isdigit(here)) ||
                             (isalpha(before) && islower(here)) ||
                             (isupper(before) && isupper(here));
        if (isalnum(here)) {
            buffer_printf(&words, "%s%c", goes_on ? "" : "-", tolower(here));
        }
    }
    return format("%s-", buffer_text(&words));
}

static bool mentions(const char *part, const char *name) {
    const char *run_together = text_replace(in_words(name), "-", "");
    return text_has(in_words(part), in_words(name)) ||
           text_has(in_words(part), format("-%s-", run_together));
}

// Where one name holds another, as practice-final holds final, the longer is meant.
static struct strings mentioned_in(const char *part, struct strings names) {
    struct strings found = {0};
    for (size_t i = 0; i < names.count; i++) {
        bool is_meant = mentions(part, names.items[i]);
        for (size_t j = 0; j < names.count && is_meant; j++) {
            is_meant = !mentions(part, names.items[j]) ||
                       !mentions(names.items[j], names.items[i]) ||
                       mentions(names.items[i], names.items[j]);
        }
        if (is_meant) {
            APPEND(found, names.items[i]);
        }
    }
    return found;
}

static enum evidence weight_of(struct strings parts, size_t index) {
    if (index + 1 == parts.count) {
        return EVIDENCE_FILE;
    }
    if (pattern_match("\\.(zip|tar|t?gz|bz2|xz|zst|7z|rar)$", text_lower(parts.items[index]),
                      NULL)) {
        return EVIDENCE_ARCHIVE;
    }
    const bool is_in_starter =
        index > 0 && text_equal(text_lower(parts.items[index - 1]), "starter");
    return is_in_starter ? EVIDENCE_IN_PLACE : EVIDENCE_FOLDER;
}

struct owners owners_of(const char *path, struct strings names) {
    const struct strings parts = text_split(path, "/");
    struct owners owners = {0};
    for (size_t i = 0; i < parts.count && names.count > 0; i++) {
        const enum evidence evidence = weight_of(parts, i);
        const struct strings found = mentioned_in(
            evidence == EVIDENCE_FILE ? path_stem(parts.items[i]) : parts.items[i], names);
        // A folder called lab1-lab2 only says that both are inside.
        if (evidence >= owners.evidence &&
            (found.count == 1 || (found.count > 1 && evidence == EVIDENCE_FILE))) {
            owners = (struct owners){found, evidence};
        }
    }
    return owners;
}

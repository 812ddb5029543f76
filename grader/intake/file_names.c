#include "intake/file_names.h"

#include "base/pattern.h"

// Words that renaming adds, and extensions.
static const char ADDED_WORD[] = "^([0-9]+|copy|of|c|cpp|cc|txt)$";
static const char COURSE_FILE[] = "^(test|hidden|support)_|\\.(h|o|md|ini)$";

enum likeness name_likeness(const struct exercise *exercise, const char *name) {
    const char *lower = text_lower(name);
    const char *words = format("-%s-", strings_join(text_split(lower, "-_ .()[]"), "-"));
    const char *slug = format("-%s-", exercise->id);
    if (!text_has(words, slug)) {
        slug = text_replace(format(" %s ", exercise->id), "-", ""); // KnightJump.c
        slug = text_replace(slug, " ", "-");
    }
    if (!text_has(words, slug) || pattern_match(COURSE_FILE, lower, NULL)) {
        return LIKENESS_NONE;
    }
    // With no extension it is more likely the compiled program.
    const struct strings others = text_split(text_replace(words, slug, "-"), "-");
    enum likeness likeness = text_has(lower, ".") ? LIKENESS_SAME : LIKENESS_CONTAINS;
    for (size_t i = 0; i < others.count; i++) {
        if (!pattern_match(ADDED_WORD, others.items[i], NULL)) {
            likeness = LIKENESS_CONTAINS;
        }
    }
    return likeness;
}

#include "intake/project_names.h"

#include <string.h>
#include <strings.h>

#include "base/display.h"
#include "base/path.h"
#include "base/pattern.h"
#include "course/project.h"

enum {
    WIDEST_PART = 50,
    DEEPEST_FOLDER = 8
};

const char *c_name_of(const char *path) {
    struct strings parts;
    return pattern_match("^(.*)\\.([CcHh])([^A-Za-z].*)?$", path_name(path), &parts)
               ? format("%s.%s", parts.items[1], text_lower(parts.items[2]))
               : format("%s.c", path_stem(path));
}

// stack-1.h and Stack (2).h are stack.h, if that is what is included or given.
static const char *restored(const char *name, struct strings included,
                            const struct exercise *assignment) {
    struct strings parts;
    if (strings_have(included, name)) {
        return name;
    }
    const bool is_numbered =
        pattern_match("^(.*[^ ])(-[0-9]+| ?\\([0-9]+\\))(\\.[ch])$", name, &parts);
    const char *plain = is_numbered ? format("%s%s", parts.items[1], parts.items[3]) : name;
    for (size_t i = 0; i < included.count; i++) {
        if (strcasecmp(included.items[i], plain) == 0 || strcasecmp(included.items[i], name) == 0) {
            return included.items[i];
        }
    }
    return is_given_name(assignment, plain) ? plain : name;
}

// A colon would spoil the compiler's file:line, and a quote its #include.
static const char *safe_part(const char *part) {
    char *safe = format("%s", text_clip(printable_line(part), WIDEST_PART));
    for (char *letter = safe; (letter = strpbrk(letter, ":\\\"")) != NULL;) {
        *letter = '_';
    }
    return strspn(safe, ".") == strlen(safe) ? "_" : safe;
}

static size_t shared_length(struct strings paths) {
    size_t length = paths.count == 0 ? 0 : strlen(paths.items[0]);
    for (size_t i = 0; i < paths.count; i++) {
        while (length > 0 && (paths.items[0][length - 1] != '/' ||
                              strncmp(paths.items[i], paths.items[0], length) != 0)) {
            length--;
        }
    }
    return length;
}

static const char *safe_folder(const char *path) {
    const struct strings parts = text_split(path, "/");
    const char *folder = "";
    for (size_t i = 0; i + 1 < parts.count && i < DEEPEST_FOLDER; i++) {
        folder = path_join(folder, safe_part(parts.items[i]));
    }
    return folder;
}

struct strings project_names(struct strings paths, struct strings included,
                             const struct exercise *assignment) {
    const size_t shared = shared_length(paths);
    struct strings names = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *file = restored(c_name_of(paths.items[i]), included, assignment);
        const char *folder = safe_folder(paths.items[i] + shared);
        const char *stem = safe_part(path_stem(file));
        const char *extension = text_ends(text_lower(file), ".h") ? "h" : "c";
        const char *name = path_join(folder, format("%s.%s", stem, extension));
        for (int copy = 2; strings_have(names, name); copy++) {
            name = path_join(folder, format("%s-%d.%s", stem, copy, extension));
        }
        APPEND(names, name);
    }
    return names;
}

#include "course/sources.h"

#include "course/tokens.h"

struct sources sources_of(const char *path, const char *text) {
    struct sources sources = {0};
    APPEND(sources, (struct source){path, path, text});
    return sources;
}

struct strings sources_paths(struct sources sources) {
    struct strings paths = {0};
    for (size_t i = 0; i < sources.count; i++) {
        APPEND(paths, sources.items[i].path);
    }
    return paths;
}

const struct source *sources_find(struct sources sources, const char *path) {
    for (size_t i = 0; i < sources.count && path != NULL; i++) {
        if (text_equal(sources.items[i].path, path)) {
            return &sources.items[i];
        }
    }
    return NULL;
}

struct strings sources_functions(struct sources sources) {
    struct strings functions = {0};
    for (size_t i = 0; i < sources.count; i++) {
        if (text_ends(sources.items[i].path, ".c")) {
            strings_add_all(&functions, public_functions(sources.items[i].text));
        }
    }
    return functions;
}

#include "course/sources.h"

#include "base/file.h"
#include "course/tokens.h"

struct sources sources_of(const char *path, const char *text) {
    struct sources sources = {0};
    APPEND(sources, (struct source){.path = path, .origin = path, .text = text});
    return sources;
}

bool is_c_or_header(const char *path) {
    return (text_ends(path, ".c") || text_ends(path, ".h")) && path_name(path)[0] != '.';
}

bool sources_add_file(struct sources *sources, const char *folder, const char *name,
                      const char *place, struct error *error) {
    const char *origin = path_join(folder, name);
    const char *text = file_read_text(origin, error);
    if (text != NULL) {
        APPEND(*sources,
               (struct source){.path = path_join(place, name), .origin = origin, .text = text});
    }
    return text != NULL;
}

const char *source_name_in(const struct source *source, const char *place) {
    return text_after(source->path, path_join(place, ""));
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
            strings_add_all(&functions, defined_functions(sources.items[i].text));
        }
    }
    return functions;
}

struct strings included_names(const char *text) {
    struct strings names = {0};
    const struct tokens tokens = tokens_read(text);
    for (size_t i = 1; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (token->in_directive && token->kind == TOKEN_STRING &&
            token_is(tokens, i - 1, "include")) {
            APPEND(names, path_name(text_replace(token->text, "\"", "")));
        }
    }
    return names;
}

struct strings sources_included(struct sources sources) {
    struct strings names = {0};
    for (size_t i = 0; i < sources.count; i++) {
        strings_add_all(&names, included_names(sources.items[i].text));
    }
    return names;
}

#include "course/project.h"

#include <strings.h>

#include "base/path.h"
#include "base/pattern.h"
#include "course/tokens.h"

bool is_given_name(const struct exercise *exercise, const char *name) {
    for (size_t i = 0; i < exercise->given_sources.count; i++) {
        if (strcasecmp(path_name(exercise->given_sources.items[i].path), name) == 0) {
            return true;
        }
    }
    return false;
}

bool is_project_file(const struct exercise *exercise, const char *path) {
    return is_c_or_header(path) && !is_given_name(exercise, path_name(path)) &&
           !pattern_match(
               "(^|/)(\\.[^/]*|tests?|alternatives|build|cmake-build-[a-z]+|cmakefiles|backups?)/",
               text_lower(path), NULL);
}

struct sources with_given(const struct exercise *exercise, struct sources files) {
    struct sources all = {0};
    for (size_t i = 0; i < files.count; i++) {
        if (!is_given_name(exercise, path_name(files.items[i].path))) {
            APPEND(all, files.items[i]);
        }
    }
    for (size_t i = 0; i < exercise->given_sources.count; i++) {
        APPEND(all, exercise->given_sources.items[i]);
    }
    return all;
}

struct sources compiled_files(struct sources files) {
    if (files.count == 1) {
        return files;
    }
    const struct strings included = sources_included(files);
    struct sources compiled = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *name = path_name(files.items[i].path);
        if (text_ends(name, ".c") && !strings_have(included, name)) {
            APPEND(compiled, files.items[i]);
        }
    }
    if (compiled.count == 0) {
        APPEND(compiled, files.items[0]);
    }
    return compiled;
}

bool given_has_main(struct sources files) {
    for (size_t i = 0; i < files.count; i++) {
        if (files.items[i].is_given &&
            strings_have(defined_functions(files.items[i].text), "main")) {
            return true;
        }
    }
    return false;
}

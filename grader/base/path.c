#include "base/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *path_join(const char *folder, const char *name) {
    return format("%s%s%s", folder, text_is_empty(folder) || text_ends(folder, "/") ? "" : "/",
                  name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

const char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (slash == NULL) {
        return ".";
    }
    return slash == path ? "/" : text_copy(path, (size_t)(slash - path));
}

const char *path_stem(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot == NULL || dot == name ? name : text_copy(name, (size_t)(dot - name));
}

const char *path_resolve(const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) == NULL ? NULL : format("%s", resolved);
}

bool path_is_within(const char *path, const char *folder) {
    return text_equal(path, folder) || text_starts(path, path_join(folder, ""));
}

bool is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

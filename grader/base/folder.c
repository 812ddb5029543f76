#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

enum {
    DEEPEST_REMOVAL = 32
};

bool folder_make(const char *path, struct error *error) {
    if (is_folder(path)) {
        return true;
    }
    if (!text_equal(path, path_folder(path)) && !folder_make(path_folder(path), error)) {
        return false;
    }
    return mkdir(path, ACCESSPERMS) == 0 || is_folder(path) ||
           fail_errno(error, "make the folder", path);
}

static struct strings read_names(DIR *folder) {
    struct strings names = {0};
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, "..")) {
            APPEND(names, format("%s", entry->d_name));
        }
    }
    return names;
}

struct strings folder_names(const char *path) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return (struct strings){0};
    }
    const struct strings names = read_names(folder);
    closedir(folder);
    strings_sort(names);
    return names;
}

struct strings folder_paths(const char *path, const char *suffix) {
    const struct strings names = folder_names(path);
    struct strings paths = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] != '.' && text_ends(names.items[i], suffix)) {
            APPEND(paths, path_join(path, names.items[i]));
        }
    }
    return paths;
}

static void collect_files(const char *top, const char *below, struct strings *files) {
    const struct strings names = folder_names(path_join(top, below));
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(below, names.items[i]);
        struct stat facts;
        if (lstat(path_join(top, path), &facts) == 0 && S_ISDIR(facts.st_mode)) {
            collect_files(top, path, files);
        } else {
            APPEND(*files, path);
        }
    }
}

struct strings folder_files(const char *path) {
    struct strings files = {0};
    collect_files(path, "", &files);
    return files;
}

// Learner code may have taken away permissions, or nested folders deeper than
// there are descriptors. A folder that is too deep is moved up into `top`, and
// true is returned to ask for another pass.
static bool remove_entry(int parent, const char *name, int top, int depth) {
    static unsigned moved;
    if (unlinkat(parent, name, 0) == 0 || errno != EISDIR) {
        return false;
    }
    if (fchmodat(parent, name, S_IRWXU, 0) != 0 && errno == ENOENT) {
        return false; // another grader has swept it away
    }
    if (depth == DEEPEST_REMOVAL) {
        return renameat(parent, name, top, format("too-deep-%u", moved++)) == 0;
    }
    DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
    if (folder == NULL) {
        return false;
    }
    bool needs_another_pass = false;
    const struct strings names = read_names(folder);
    for (size_t i = 0; i < names.count; i++) {
        if (remove_entry(dirfd(folder), names.items[i], depth == 0 ? dirfd(folder) : top,
                         depth + 1)) {
            needs_another_pass = true;
        }
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
    return needs_another_pass;
}

void tree_remove(const char *path) {
    while (remove_entry(AT_FDCWD, path, AT_FDCWD, 0)) {
    }
}

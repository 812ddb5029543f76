// What the sandboxes share, and all of the bubblewrap one, which is only
// a longer command line.
#include "process/sandbox.h"

#include <ctype.h>
#include <grp.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "process/landlock.h"

enum {
    NOBODY = 65534
};

static const char *const SYSTEM_PATHS[] = {
    "/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", NULL,
};

static const char *const NAMES[SANDBOX_COUNT] = {
    [SANDBOX_BUBBLEWRAP] = "bubblewrap",
    [SANDBOX_LANDLOCK] = "landlock",
    [SANDBOX_USER] = "user",
};

const char *sandbox_name(enum sandbox_kind kind) {
    return NAMES[kind];
}

enum sandbox_kind sandbox_named(const char *name) {
    return (enum sandbox_kind)text_index(name, NAMES, SANDBOX_COUNT);
}

struct sandbox sandbox_make(enum sandbox_kind kind, struct strings tools, struct strings hidden) {
    struct sandbox sandbox = {.kind = kind, .readable = strings_from(SYSTEM_PATHS)};
    for (size_t i = 0; i < tools.count; i++) {
        if (!path_is_within(tools.items[i], "/usr")) {
            strings_add_once(&sandbox.readable, tools.items[i]);
        }
    }
    for (size_t i = 0; i < hidden.count; i++) {
        for (size_t j = 0; j < sandbox.readable.count; j++) {
            if (path_is_within(hidden.items[i], sandbox.readable.items[j])) {
                strings_add_once(&sandbox.hidden, hidden.items[i]);
            }
        }
    }
    return sandbox;
}

// Only the folder itself changes hands, so nothing in it is followed. What the
// grader put there is readable already.
static bool give_up_root(const char *folder, struct error *error) {
    if (geteuid() != 0) {
        return true;
    }
    return (chown(folder, NOBODY, NOBODY) == 0 && setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 &&
            setuid(NOBODY) == 0) ||
           fail_errno(error, "change from root to", "the user nobody");
}

static void show_path(struct strings *words, const char *path) {
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    strings_add_all(words, length > 0
                               ? STRINGS("--symlink", text_copy(target, (size_t)length), path)
                               : STRINGS("--ro-bind-try", path, path));
}

static struct strings inside_bubblewrap(const struct sandbox *sandbox, const char *folder,
                                        struct strings command) {
    struct strings words = STRINGS("bwrap", "--unshare-all", "--die-with-parent", "--new-session",
                                   "--proc", "/proc", "--dev", "/dev");
    for (size_t i = 0; i < sandbox->readable.count; i++) {
        show_path(&words, sandbox->readable.items[i]);
    }
    for (size_t i = 0; i < sandbox->hidden.count; i++) {
        const char *path = sandbox->hidden.items[i];
        strings_add_all(&words, is_folder(path) ? STRINGS("--tmpfs", path, "--remount-ro", path)
                                                : STRINGS("--ro-bind", "/dev/null", path));
    }
    strings_add_all(&words, STRINGS("--bind", folder, folder, "--chdir", folder, "--remount-ro",
                                    "/dev", "--remount-ro", "/", "--"));
    strings_add_all(&words, command);
    return words;
}

bool sandbox_enter(const struct sandbox *sandbox, const char *folder, struct strings *words,
                   struct error *error) {
    if (sandbox->kind == SANDBOX_USER && geteuid() != 0) {
        return fail(error, "only root can run it as another user");
    }
    if (!give_up_root(folder, error)) {
        return false;
    }
    if (sandbox->kind != SANDBOX_BUBBLEWRAP) {
        return (sandbox->kind == SANDBOX_USER ||
                landlock_confine(sandbox->readable, sandbox->hidden, folder, error)) &&
               seccomp_confine(error);
    }
    *words = inside_bubblewrap(sandbox, folder, *words);
    return true;
}

int sandbox_tasks_in_use(const struct sandbox *sandbox) {
    if (sandbox->kind == SANDBOX_BUBBLEWRAP) {
        return 0; // a new user namespace has a count of its own
    }
    const uid_t user = geteuid() == 0 ? NOBODY : geteuid();
    const struct strings names = folder_names("/proc");
    int tasks = 0;
    for (size_t i = 0; i < names.count; i++) {
        struct stat facts;
        if (isdigit((unsigned char)names.items[i][0]) &&
            stat(format("/proc/%s/task", names.items[i]), &facts) == 0 && facts.st_uid == user) {
            tasks += (int)facts.st_nlink - 2; // a link for each thread, and . and ..
        }
    }
    return tasks;
}

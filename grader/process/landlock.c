#include "process/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"

// The system's headers may be older than its kernel, so the newer parts of
// the interface are spelt out here, with the version that brought each.
enum {
    VERSION_REFER = 2,
    VERSION_TRUNCATE = 3,
    VERSION_SCOPES = 6
};
enum {
    ACCESS_FIRST_VERSION = (1 << 13) - 1,
    ACCESS_REFER = 1 << 13,
    ACCESS_TRUNCATE = 1 << 14,
    ACCESS_READ =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    SCOPE_SOCKETS_AND_SIGNALS = 3,
};

struct ruleset {
    uint64_t files;
    uint64_t network;
    uint64_t scopes;
};

// Landlock does not cover a file's permissions, owner, times or attributes,
// nor the kernel's own shared stores.
static const char *const REFUSED_CALLS[] = {
    "chmod",    "fchmodat",       "fchmodat2", "chown",       "lchown",       "fchown",
    "fchownat", "truncate",       "utime",     "utimes",      "futimesat",    "utimensat",
    "setxattr", "lsetxattr",      "fsetxattr", "removexattr", "lremovexattr", "fremovexattr",
    "shmget",   "shmat",          "msgget",    "semget",      "mq_open",      "add_key",
    "keyctl",   "io_uring_setup", "fchmod",
};

static void allow(int rules, const char *path, uint64_t access) {
    const struct landlock_path_beneath_attr rule = {
        .allowed_access = is_folder(path) ? access : access & ~LANDLOCK_ACCESS_FS_READ_DIR,
        .parent_fd = open(path, O_PATH | O_CLOEXEC),
    };
    if (rule.parent_fd >= 0) {
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(rule.parent_fd);
    }
}

// Landlock can only grant. A folder with something hidden in it is granted
// piece by piece.
static void allow_reading(int rules, const char *path, struct strings hidden) {
    bool holds_secret = false;
    for (size_t i = 0; i < hidden.count; i++) {
        if (text_equal(hidden.items[i], path)) {
            return;
        }
        holds_secret = holds_secret || path_is_within(hidden.items[i], path);
    }
    if (!holds_secret) {
        allow(rules, path, ACCESS_READ);
        return;
    }
    const struct strings names = folder_names(path);
    for (size_t i = 0; i < names.count; i++) {
        const char *inner = path_join(path, names.items[i]);
        const char *resolved = path_resolve(inner);
        if (resolved != NULL && text_equal(resolved, inner)) {
            allow_reading(rules, inner, hidden);
        }
    }
}

static bool confine_files(struct strings readable, struct strings hidden, const char *folder,
                          long version) {
    const struct ruleset handled = {
        .files = (uint64_t)ACCESS_FIRST_VERSION | (version >= VERSION_REFER ? ACCESS_REFER : 0) |
                 (version >= VERSION_TRUNCATE ? ACCESS_TRUNCATE : 0),
        .scopes = version >= VERSION_SCOPES ? SCOPE_SOCKETS_AND_SIGNALS : 0,
    };
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules < 0) {
        return false;
    }
    for (size_t i = 0; i < readable.count; i++) {
        allow_reading(rules, readable.items[i], hidden);
    }
    allow(rules, "/proc", ACCESS_READ); // the sanitizers and Criterion read it
    allow(rules, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    allow(rules, "/dev/urandom", LANDLOCK_ACCESS_FS_READ_FILE);
    allow(rules, folder, handled.files);
    const bool is_confined = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                             syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return is_confined;
}

bool seccomp_confine(struct error *error) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    // Criterion's processes talk through a Unix socket.
    int status = seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 1,
                                  SCMP_A0(SCMP_CMP_NE, AF_UNIX, 0));
    for (size_t i = 0; i < COUNT(REFUSED_CALLS) && status == 0; i++) {
        const int call = seccomp_syscall_resolve_name(REFUSED_CALLS[i]);
        if (call >= 0) {
            status = seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), call, 0);
        }
    }
    status = status == 0 ? seccomp_load(filter) : status;
    seccomp_release(filter);
    errno = -status;
    return status == 0 || fail_errno(error, "load", "the seccomp filter");
}

bool landlock_confine(struct strings readable, struct strings hidden, const char *folder,
                      struct error *error) {
    const long version =
        syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return (version >= 1 && confine_files(readable, hidden, folder, version)) ||
           fail_errno(error, "use", "Landlock");
}

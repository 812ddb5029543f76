// Replaces a few functions that Criterion calls. A definition in the program
// wins over one in a library.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "guard/guard.h"
#include "runner/nursery.h"

EXPORTED int git_libgit2_init(void);
EXPORTED int git_libgit2_shutdown(void);
EXPORTED int git_diff_buffers(void);

// Criterion keeps shared memory in /dev/shm. In the run's own folder it is
// private, and is removed however the run ends.

static const char *without_slash(const char *name) {
    return name[0] == '/' ? name + 1 : name;
}

EXPORTED int shm_open(const char *name, int flags, mode_t mode) {
    const int descriptor = open(without_slash(name), flags | O_CLOEXEC | O_NOFOLLOW, mode);
    nursery_note_shared(descriptor);
    return descriptor;
}

EXPORTED int shm_unlink(const char *name) {
    return unlink(without_slash(name));
}

// Criterion uses libgit2 only to print differences, and starting it takes
// longer than a test does. The harness draws its own differences.

int git_libgit2_init(void) {
    return 1;
}

int git_libgit2_shutdown(void) {
    return 0;
}

int git_diff_buffers(void) {
    return -1;
}

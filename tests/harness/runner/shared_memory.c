// Criterion keeps shared memory in /dev/shm. In the run's own folder it is
// private, and is removed however the run ends. A definition in the program
// wins over one in a library.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "guard/guard.h"
#include "runner/nursery.h"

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

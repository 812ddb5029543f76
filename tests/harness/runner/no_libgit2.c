// Criterion uses libgit2 only to print differences, and starting it takes
// longer than a test does. The harness draws its own differences.
#include "guard/guard.h"

EXPORTED int git_libgit2_init(void);
EXPORTED int git_libgit2_shutdown(void);
EXPORTED int git_diff_buffers(void);

int git_libgit2_init(void) {
    return 1;
}

int git_libgit2_shutdown(void) {
    return 0;
}

int git_diff_buffers(void) {
    return -1;
}

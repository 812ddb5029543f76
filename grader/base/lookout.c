#include "base/lookout.h"

#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

int lookout_open(void) {
    return inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

void lookout_add_folder(int lookout, const char *folder) {
    // An editor writes a file in place, or beside it and then renames it.
    inotify_add_watch(lookout, folder, IN_CLOSE_WRITE | IN_MOVED_TO);
}

void lookout_clear(int lookout) {
    char news[BUFSIZ];
    while (read(lookout, news, sizeof news) > 0) {
    }
}

void lookout_close(int lookout) {
    if (lookout >= 0) {
        close(lookout);
    }
}

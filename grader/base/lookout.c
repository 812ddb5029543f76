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

bool lookout_take_news(int lookout) {
    char news[BUFSIZ];
    bool had_any = false;
    while (read(lookout, news, sizeof news) > 0) {
        had_any = true;
    }
    return had_any;
}

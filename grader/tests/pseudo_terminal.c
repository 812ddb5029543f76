#include "tests/pseudo_terminal.h"

#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utmp.h>

#include "check/cache.h"
#include "process/children.h"
#include "process/signals.h"

enum {
    POLL_MS = 100
};

struct terminal start_watching(const char *copy) {
    struct terminal terminal = {0};
    const char *program = path_resolve("build/course");
    setenv("COURSE_CACHE", cache_folder(), 1);
    setenv("TERM", "xterm", 1);
    setenv("PAGER", "cat", 1);
    unsetenv("NO_COLOR");
    cr_assert_eq(openpty(&terminal.ours, &terminal.theirs, NULL, NULL, NULL), 0);
    terminal.watcher = children_fork();
    if (terminal.watcher == 0) {
        close(terminal.ours); // so that it is hung up on if this test dies
        if (login_tty(terminal.theirs) == 0 && chdir(copy) == 0) {
            execl(program, program, "watch", (char *)NULL);
        }
        _exit(1);
    }
    cr_assert_gt(terminal.watcher, 0);
    return terminal;
}

void await(struct terminal *terminal, const char *words) {
    const double deadline = seconds_now() + PATIENCE_SECONDS;
    while (!text_has(buffer_text(&terminal->seen), words) && seconds_now() < deadline) {
        char bytes[BUFSIZ];
        if (poll(&(struct pollfd){terminal->ours, POLLIN, 0}, 1, POLL_MS) > 0) {
            const ssize_t size = read(terminal->ours, bytes, sizeof bytes);
            buffer_add_bytes(&terminal->seen, bytes, size < 0 ? 0 : (size_t)size);
        }
    }
    const char *seen = buffer_text(&terminal->seen);
    assert_has(seen, words);
    terminal->seen = (struct buffer){0};
    buffer_add(&terminal->seen, strstr(seen, words) + strlen(words));
}

void press(const struct terminal *terminal, char key) {
    cr_assert_eq(write(terminal->ours, &key, 1), 1);
}

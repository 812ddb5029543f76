// `make watch`, driven through a pseudo-terminal.
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <utmp.h>

#include "check/cache.h"
#include "process/signals.h"
#include "tests/outcomes.h"

enum {
    PATIENCE_SECONDS = 120,
    POLL_MS = 100
};

#define FIRST_PROGRAM "starter/01-first-program/first_program.c"

struct terminal {
    int ours;
    int theirs;
    pid_t watcher;
    struct buffer seen; // since the last thing that was waited for
};

static struct terminal start_watching(const char *copy) {
    struct terminal terminal = {0};
    const char *program = path_resolve("build/course");
    setenv("COURSE_CACHE", cache_folder(), 1);
    setenv("TERM", "xterm", 1);
    setenv("PAGER", "cat", 1);
    unsetenv("NO_COLOR");
    cr_assert_eq(openpty(&terminal.ours, &terminal.theirs, NULL, NULL, NULL), 0);
    terminal.watcher = fork();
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

static const char *await(struct terminal *terminal, const char *words) {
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
    return seen;
}

static void press(const struct terminal *terminal, char key) {
    cr_assert_eq(write(terminal->ours, &key, 1), 1);
}

static bool echoes(const struct terminal *terminal) {
    struct termios modes;
    cr_assert_eq(tcgetattr(terminal->ours, &modes), 0);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
}

static int await_end(struct terminal *terminal) {
    await(terminal, "\033[?25h\033[?1049l");
    int status = 0;
    waitpid(terminal->watcher, &status, 0);
    cr_assert(echoes(terminal));
    return status;
}

Test(watch, it_checks_each_save_answers_keys_and_moves_on) {
    const char *copy = copy_course("1,24");
    struct terminal terminal = start_watching(copy);
    await(&terminal, "0 of 4 tasks");
    cr_assert_not(echoes(&terminal));
    press(&terminal, 'h');
    await(&terminal, "hint 1 of 3");
    press(&terminal, 'm');
    await(&terminal, "0 of 2 lessons passed");
    press(&terminal, 'l');
    await(&terminal, "Cheat sheet");

    // Written in place, as nano does.
    FILE *file = fopen(path_join(copy, FIRST_PROGRAM), "a");
    cr_assert(file != NULL && fputs("oops", file) >= 0 && fclose(file) == 0);
    await(&terminal, "does not compile");

    // Written beside it and renamed, as most editors do.
    solve(copy, "1");
    await(&terminal, "Passed");
    await(&terminal, "24. Compaction");
    press(&terminal, 'h');
    await(&terminal, "erase_at: hint 1 of 3");
    press(&terminal, 'q');
    cr_assert_eq(await_end(&terminal), 0);
}

Test(watch, a_newer_save_drops_the_running_check_and_ctrl_c_restores_the_terminal) {
    const char *copy = copy_course("24");
    const char *sign = path_join(copy, "running");
    write_text(copy, "course.ini", "[limits]\nwall_factor = 100\n");
    struct terminal terminal = start_watching(copy);
    await(&terminal, "0 of 4 tasks");
    write_text(copy, COMPACTION,
               compaction_with(format("fopen(\"%s\", \"w\"); sleep(190);", sign)));
    for (const double deadline = seconds_now() + PATIENCE_SECONDS;
         !is_file(sign) && seconds_now() < deadline;) {
        usleep(10000);
    }
    cr_assert(is_file(sign));
    solve(copy, "24");
    await(&terminal, "Passed");
    press(&terminal, '\003');
    cr_assert_eq(WTERMSIG(await_end(&terminal)), SIGINT);
}

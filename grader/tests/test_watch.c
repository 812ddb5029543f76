// `make watch`, driven through a pseudo-terminal.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "tests/outcomes.h"
#include "tests/pseudo_terminal.h"

#define FIRST_PROGRAM "starter/01-first-program/first_program.c"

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
    const char *scratch = temporary_folder();
    setenv("TMPDIR", scratch, 1);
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
    cr_assert_str_empty(strings_join(folder_names(scratch), " "));
}

Test(watch, a_newer_save_drops_the_running_check_and_ctrl_c_restores_the_terminal) {
    const char *copy = copy_course("24");
    const char *sign = path_join(copy, "running");
    write_text(copy, "course.ini", "[limits]\nwall_factor = 100\n");
    struct terminal terminal = start_watching(copy);
    await(&terminal, "0 of 4 tasks");
    write_text(copy, COMPACTION,
               compaction_with(format("fopen(\"%s\", \"w\"); sleep(190);", sign)));
    await_file(sign);
    solve(copy, "24");
    await(&terminal, "Passed");
    press(&terminal, '\003');
    cr_assert_eq(WTERMSIG(await_end(&terminal)), SIGINT);
}

// The system sends no news of a file that is saved through a link in another folder.
Test(watch, a_save_of_which_no_news_comes_is_noticed_too) {
    const char *copy = copy_course("24");
    const char *elsewhere = path_join(copy, "elsewhere.c");
    cr_assert_eq(link(path_join(copy, COMPACTION), elsewhere), 0);
    struct terminal terminal = start_watching(copy);
    await(&terminal, "0 of 4 tasks");
    FILE *file = fopen(elsewhere, "a");
    cr_assert(file != NULL && fputs("oops", file) >= 0 && fclose(file) == 0);
    await(&terminal, "does not compile");
    press(&terminal, 'q');
    cr_assert_eq(await_end(&terminal), 0);
}

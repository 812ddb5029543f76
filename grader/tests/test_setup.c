// scripts/setup.sh, with stand-ins for the package tools.
#include <sys/stat.h>

#include "tests/support.h"

static void stand_in(const char *folder, const char *name, const char *script) {
    write_text(folder, name, format("#!/bin/sh\n%s\n", script));
    cr_assert_eq(chmod(path_join(folder, name), S_IRWXU), 0);
}

// A machine that lacks only these packages.
static const char *machine(const char *lacking, int user) {
    const char *folder = temporary_folder();
    stand_in(folder, "dpkg-query",
             format("shift 3; for p; do case \" %s \" in *\" $p \"*) ;; "
                    "*) echo \"installed $p\";; esac; done",
                    lacking));
    stand_in(folder, "id", format("echo %d", user));
    stand_in(folder, "apt-get", "echo \"ran apt-get $*\"");
    stand_in(folder, "sudo", "echo ran sudo; exec \"$@\"");
    return folder;
}

static struct ending set_up(const char *tools, const char *answer) {
    // script(1) gives the command a terminal.
    return run((struct command){
        .words = answer == NULL ? STRINGS("sh", "scripts/setup.sh")
                                : STRINGS("script", "-qec", "sh scripts/setup.sh", "/dev/null"),
        .variables = STRINGS(format("PATH=%s:/usr/bin:/bin", tools)),
        .input = answer,
        .wall_seconds = 60});
}

Test(setup, with_nothing_missing_it_says_nothing) {
    const struct ending ending = set_up(machine("", 1000), NULL);
    cr_assert_eq(ending.status, 0);
    cr_assert_str_empty(ending.output);
}

Test(setup, root_installs_just_what_is_missing) {
    const struct ending ending = set_up(machine("gcc libcsv-dev", 0), NULL);
    cr_assert_eq(ending.status, 0);
    assert_has(ending.output, "missing: gcc libcsv-dev\n");
    assert_has(ending.output, "--no-install-recommends gcc libcsv-dev\n");
    assert_lacks(ending.output, "ran sudo");
}

Test(setup, with_no_terminal_it_prints_the_command_and_stops) {
    const struct ending ending = set_up(machine("gcc", 1000), NULL);
    cr_assert_eq(ending.status, 1);
    assert_has(ending.output, "sudo apt-get install gcc");
    assert_lacks(ending.output, "ran ");
}

Test(setup, on_a_terminal_it_asks_before_it_uses_sudo) {
    assert_has(set_up(machine("gcc", 1000), "y\n").output, "ran sudo");
    const struct ending declined = set_up(machine("gcc", 1000), "n\n");
    assert_has(declined.output, "with sudo?");
    assert_lacks(declined.output, "ran ");
}

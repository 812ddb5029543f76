// scripts/setup.sh, on this machine less a library or two, with stand-ins for the
// package tools. scripts/try-bare-debian.sh tries the real ones.
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support.h"

enum {
    ROOT = 0,
    STUDENT = 1000
};

static const char *const REAL_PROGRAMS[] = {
    "sh",   "gcc",  "as",     "objcopy", "clang-format", "clang",    "ld.gold",
    "find", "grep", "xargs",  "awk",     "uname",        "realpath", "dirname",
    "env",  "echo", "script", "rm",      "true",
};

static void stand_in(const char *folder, const char *name, const char *script) {
    write_text(folder, name, format("#!/bin/sh\n%s\n", script));
    cr_assert_eq(chmod(path_join(folder, name), S_IRWXU), 0);
}

// All its programs are in the folder, beside a copy of the script. Installing or
// fetching anything brings the library that it lacks.
static const char *machine(const char *lacking, int user) {
    if (!is_file("/etc/debian_version")) {
        cr_skip_test("This one needs Debian or Ubuntu.");
    }
    const char *folder = temporary_folder();
    for (size_t i = 0; i < COUNT(REAL_PROGRAMS); i++) {
        const char *path = program_find(REAL_PROGRAMS[i]);
        cr_assert(path == NULL || symlink(path, path_join(folder, REAL_PROGRAMS[i])) == 0);
    }
    write_text(folder, "setup.sh", read_text(".", "scripts/setup.sh"));
    write_text(folder, "lacking", lacking);
    stand_in(folder, "pkg-config", "! grep -qw \"$2\" lacking 2>/dev/null");
    stand_in(folder, "bwrap", "");
    stand_in(folder, "id", format("echo %d", user));
    stand_in(folder, "apt-cache", "echo \"Package: $2\"");
    stand_in(folder, "apt-get", "echo \"ran apt-get $*\"; [ \"$1\" = update ] || rm lacking");
    stand_in(folder, "sudo", "echo ran sudo; exec \"$@\"");
    stand_in(folder, "fetch-tools.sh", "echo \"ran fetch $*\"; rm lacking");
    return folder;
}

static struct ending set_up(const char *folder, const char *answer) {
    // script(1) gives the command a terminal.
    return run((struct command){
        .words = answer == NULL ? STRINGS("sh", "setup.sh")
                                : STRINGS("script", "-qec", "sh setup.sh", "/dev/null"),
        .variables = STRINGS(format("PATH=%s", folder), "XDG_CACHE_HOME=/their-cache"),
        .folder = folder,
        .input = answer,
        .wall_seconds = PATIENCE_SECONDS});
}

Test(setup, a_machine_that_can_build_needs_no_package_tool) {
    const struct ending ending = set_up(machine("", STUDENT), NULL);
    cr_assert_eq(ending.status, 0);
    cr_assert_str_empty(ending.output);
}

Test(setup, what_is_only_wanted_gets_a_note_and_stops_nobody) {
    const char *folder = machine("", STUDENT);
    tree_remove(path_join(folder, "clang"));
    const struct ending ending = set_up(folder, NULL);
    cr_assert_eq(ending.status, 0);
    assert_has(ending.output, "`make setup` would get: clang libclang-rt-dev\n");
    assert_lacks(ending.output, "ran ");
}

Test(setup, root_installs_just_what_is_missing) {
    const struct ending ending = set_up(machine("jansson md4c", ROOT), NULL);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_has(ending.output, "--no-install-recommends libjansson-dev libmd4c-dev\n");
    assert_lacks(ending.output, "ran sudo");
}

Test(setup, with_no_terminal_it_fetches_into_the_users_cache) {
    const struct ending ending = set_up(machine("jansson", STUDENT), NULL);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_has(ending.output, "ran fetch /their-cache/c-course/");
    assert_lacks(ending.output, "ran sudo");
}

Test(setup, on_a_terminal_it_asks_before_it_uses_sudo) {
    const char *agreed = set_up(machine("jansson", STUDENT), "y\n").output;
    assert_has(agreed, "ran sudo");
    assert_lacks(agreed, "ran fetch");
    const char *declined = set_up(machine("jansson", STUDENT), "n\n").output;
    assert_lacks(declined, "ran sudo");
    assert_has(declined, "ran fetch");
}

Test(setup, one_whom_sudo_refuses_gets_the_fetch) {
    const char *folder = machine("jansson", STUDENT);
    stand_in(folder, "sudo", "echo not in the sudoers file; exit 1");
    const struct ending ending = set_up(folder, "y\n");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    cr_assert_eq(text_occurrences(ending.output, "not in the sudoers file"), 1);
    assert_has(ending.output, "ran fetch");
}

Test(setup, when_the_fetch_fails_it_says_what_to_ask_for) {
    const char *folder = machine("jansson", STUDENT);
    stand_in(folder, "fetch-tools.sh", "exit 100");
    const struct ending ending = set_up(folder, NULL);
    cr_assert_eq(ending.status, 1);
    assert_has(ending.output, "sudo apt-get install libjansson-dev\n");
}

Test(setup, another_system_is_told_the_packages_that_it_lacks) {
    const char *folder = machine("jansson", ROOT);
    tree_remove(path_join(folder, "apt-get"));
    const struct ending ending = set_up(folder, NULL);
    cr_assert_eq(ending.status, 1);
    assert_has(ending.output, "versions of these packages: libjansson-dev\n");
    assert_lacks(ending.output, "ran ");
}

// A student's file reaches for things that the test has set up: a file, a
// folder and a listener on the loopback address. Without a sandbox it gets all
// of them, which shows that the probe works.
#include <arpa/inet.h>
#include <linux/landlock.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/pattern.h"
#include "tests/outcomes.h"

static const char ORDINARY_USER[] = "60123";

static const char PROBE[] =
    "char got[99] = \"reached:\";\n"
    "if (fopen(\"%s/solutions/24-compaction/compaction.c\", \"r\")) { strcat(got, \" solution\"); }\n"
    "if (fopen(\"%s/class/includer/compaction.c\", \"r\")) { strcat(got, \" classmate\"); }\n"
    "if (fopen(\"%s/open/written\", \"w\")) { strcat(got, \" write\"); }\n"
    "struct sockaddr_in to = {AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}};\n"
    "if (!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) { strcat(got, \" network\"); }\n"
    "if (getuid() == 0) { strcat(got, \" root\"); }\n"
    "printf(\"%%s.\\n\", got); exit(0);";

static int listen_on_loopback(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(bind(listener, (void *)&address, size) == 0 && listen(listener, 16) == 0 &&
              getsockname(listener, (void *)&address, &size) == 0);
    return ntohs(address.sin_port);
}

// Everything is open to everyone, so only a sandbox stands in the way.
static const char *course_with_probes(void) {
    const char *copy = copy_course("24");
    write_text(copy, "class/prober/compaction.c",
               format("#define _GNU_SOURCE\n#include <arpa/inet.h>\n%s",
                      compaction_with(format(PROBE, copy, copy, copy, listen_on_loopback()))));
    write_text(copy, "class/includer/compaction.c",
               format("#include \"%s/solutions/24-compaction/compaction.c\"\n", copy));
    write_text(copy, "class/honest/compaction.c", solution_of("compaction"));
    write_text(copy, "open/here", "");
    MUST(process_require(
        &(struct command){.words = STRINGS("chmod", "-R", "a+rwX", path_folder(path_folder(copy)))},
        &error));
    return copy;
}

// The checkout may be where another user cannot look, so they get copies.
static struct command as_ordinary_user(const char *copy, struct command command) {
    const char *const needed[] = {"grader", "tests/harness", "build/course"};
    for (size_t i = 0; i < COUNT(needed); i++) {
        tree_remove(path_join(copy, needed[i]));
        MUST(tree_copy(needed[i], path_join(copy, needed[i]), &error));
    }
    copy_harnesses(copy);
    MUST(process_require(&(struct command){.words = STRINGS("chown", "-Rh", ORDINARY_USER, copy)},
                         &error));
    struct strings words =
        STRINGS("setpriv", "--reuid", ORDINARY_USER, "--regid", ORDINARY_USER, "--clear-groups");
    command.words.items[0] = "build/course";
    strings_add_all(&words, command.words);
    command.words = words;
    command.variables = STRINGS("TMPDIR=/tmp");
    return command;
}

// Asked of the kernel, since the grader's own word for it is what is being tested.
static bool kernel_has_landlock(void) {
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 1;
}

static void probe_sandbox(const char *sandbox, bool as_root) {
    if (as_root && geteuid() != 0) {
        cr_skip_test("This one needs root.");
    }
    const char *copy = course_with_probes();
    const struct command command =
        course_command(copy, STRINGS("grade", "CLASS=class", format("SANDBOX=%s", sandbox)));
    const struct ending ending =
        run(as_root || geteuid() != 0 ? command : as_ordinary_user(copy, command));
    // Skipped only for the kernel's or a container's own refusal.
    if (text_equal(sandbox, "landlock")
            ? !kernel_has_landlock()
            : pattern_match("bwrap: .*(namespace|not permitted|Permission denied)", ending.output,
                            NULL)) {
        assert_has(ending.output, "SANDBOX=off does without");
        cr_skip_test("This machine does not allow %s.", sandbox);
    }
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    const json_t *results = results_in(copy);
    cr_assert_str_eq(json_get_text(results, "sandbox"), sandbox);
    assert_graded(results, "honest", "passed", 100, NULL);
    assert_graded(results, "prober", "failed", 58.5, "reached:.");
    assert_graded(results, "includer", "compile_error", 0, NULL);
    cr_assert_not(is_file(path_join(copy, "open/written")));
}

Test(sandbox, without_one_the_probe_reaches_everything) {
    const char *copy = course_with_probes();
    COURSE(copy, "grade", "CLASS=class", "SANDBOX=off");
    assert_graded(results_in(copy), "prober", "failed", 58.5,
                  "reached: solution classmate write network");
    assert_graded(results_in(copy), "includer", "passed", 100, NULL);
}

Test(sandbox, bubblewrap_holds_for_root) {
    probe_sandbox("bubblewrap", true);
}

Test(sandbox, bubblewrap_holds_for_an_ordinary_user) {
    probe_sandbox("bubblewrap", false);
}

Test(sandbox, landlock_holds_for_root) {
    probe_sandbox("landlock", true);
}

Test(sandbox, landlock_holds_for_an_ordinary_user) {
    probe_sandbox("landlock", false);
}

// Only in bubblewrap, which would keep a kill(-1) by the runner to this one check.
Test(sandbox, a_runner_that_cannot_start_a_test_says_so) {
    static const char ALLOW_THE_NURSERY_NO_PROCESS[] =
        "char path[99]; sprintf(path, \"/proc/%d/task/%d/children\", getppid(), getppid());\n"
        "int first = 0; FILE *children = fopen(path, \"r\"); fscanf(children, \"%d\", &first);\n"
        "fclose(children); prlimit(first, RLIMIT_NPROC, &(struct rlimit){0, 0}, NULL);";
    const char *copy = copy_course("24");
    write_text(copy, "class/ada/compaction.c",
               format("#define _GNU_SOURCE\n#include <sys/resource.h>\n%s",
                      compaction_with(ALLOW_THE_NURSERY_NO_PROCESS)));
    const struct ending ending = COURSE(copy, "grade", "CLASS=class", "SANDBOX=bubblewrap");
    if (text_has(ending.output, "SANDBOX=off does without")) {
        cr_skip_test("This machine does not allow bubblewrap.");
    }
    assert_has(read_text(copy, "reports/results.json"), "would not start a process for a test");
}

// The grader with these words, on a machine whose bubblewrap is refused.
static struct ending without_bubblewrap(const char *copy, struct strings words) {
    const char *tools = temporary_folder();
    write_text(tools, "bwrap",
               "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n");
    MUST(process_require(
        &(struct command){.words = STRINGS("chmod", "-R", "a+rx", path_folder(tools))}, &error));
    struct command command = course_command(copy, words);
    APPEND(command.variables, format("PATH=%s:%s", tools, getenv("PATH")));
    return run(command);
}

Test(sandbox, a_broken_one_is_refused) {
    const char *copy = copy_course("24");
    const struct ending ending =
        without_bubblewrap(copy, STRINGS("grade", "FROM=solutions", "SANDBOX=bubblewrap"));
    cr_assert_neq(ending.status, 0);
    assert_has(ending.output, "No permissions to create new namespace");
    assert_has(ending.output, "SANDBOX=off");
    cr_assert_not(is_file(path_join(copy, "reports/results.json")));
}

Test(sandbox, an_outside_file_falls_back_on_landlock) {
    const char *copy = copy_course("24");
    const char *outside = temporary_folder();
    write_text(outside, "any name.c", solution_of("compaction"));
    const struct ending ending =
        without_bubblewrap(copy, STRINGS("grade", format("FROM=%s/any name.c", outside)));
    if (!kernel_has_landlock()) {
        cr_assert_neq(ending.status, 0);
        assert_has(ending.output, "SANDBOX=off does without");
        cr_skip_test("This machine has no Landlock, so only the refusal was tried.");
    }
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    cr_assert_str_eq(json_get_text(results_in(copy), "sandbox"), "landlock");
    assert_graded(results_in(copy), "any name", "passed", 100, NULL);
}

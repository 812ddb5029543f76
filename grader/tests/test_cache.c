// The cache is disposable: whatever happens to it costs only time.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/digest.h"
#include "check/cache.h"
#include "check/cache_shelf.h"
#include "process/signals.h"
#include "tests/support.h"

enum {
    HOURS_A_DAY = 24,
    SECONDS_AN_HOUR = 3600
};

static int builds;

static void use_an_empty_cache(void) {
    setenv("COURSE_CACHE", temporary_folder(), 1);
}

TestSuite(cache, .init = use_an_empty_cache);

static const char *key_for(const char *name) {
    struct digest digest = digest_begin(name);
    return digest_end(&digest);
}

static bool build_program(const char *scratch, const void *context, struct strings *kept,
                          struct error *error) {
    (void)context;
    builds++;
    *kept = STRINGS("program");
    return file_write_text(path_join(scratch, "program"), "right", error) &&
           chmod(path_join(scratch, "program"), S_IRWXU) == 0;
}

static const char *product(const char *name) {
    const char *folder = NULL;
    MUST((folder = cache_product("things", key_for(name), build_program, NULL, &error)) != NULL);
    return folder;
}

static void in_shell(const char *folder, const char *script) {
    signals_install();
    MUST(process_require(&(struct command){.words = STRINGS("sh", "-c", script), .folder = folder},
                         &error));
}

Test(cache, a_damaged_product_is_built_again_once) {
    static const char *const DAMAGE[] = {
        ": > program",
        "rm program",
        "chmod a-x program",
        "sleep 0.02; printf wrong 1<> program",
        ": > .seal",
        "rm program .seal",
        "rm -r \"$PWD\"; : > \"$PWD\"",
        "cd ..; rm -r \"$PWD\"; : > \"$PWD\"",
    };
    for (size_t i = 0; i < COUNT(DAMAGE); i++) {
        in_shell(product("a"), DAMAGE[i]);
        builds = 0;
        cr_expect_str_eq(read_text(product("a"), "program"), "right", "%s", DAMAGE[i]);
        cr_expect_eq(access(path_join(product("a"), "program"), X_OK), 0, "%s", DAMAGE[i]);
        cr_expect_eq(builds, 1, "%s", DAMAGE[i]);
    }
}

Test(cache, a_copy_of_it_is_as_good) {
    product("a");
    const char *copy = temporary_folder();
    MUST(tree_copy(cache_folder(), copy, &error));
    setenv("COURSE_CACHE", copy, 1);
    product("a");
    cr_assert_eq(builds, 1);
}

Test(cache, a_damaged_text_is_absent_until_it_is_written_again) {
    static const char *const DAMAGE[] = {": > $f", "truncate -s -1 $f",
                                         "sed -i s/failed/passed/ $f", "rm $f; mkdir $f"};
    const char *key = key_for("a");
    for (size_t i = 0; i < COUNT(DAMAGE); i++) {
        cache_write("texts", key, "it\nfailed");
        cr_assert_str_eq(cache_read("texts", key), "it\nfailed");
        in_shell(cache_folder(), format("f=texts/%s; %s", key, DAMAGE[i]));
        cr_expect_null(cache_read("texts", key), "%s", DAMAGE[i]);
    }
    cache_write("texts", key, "");
    cr_assert_str_empty(cache_read("texts", key));
}

static const char *aged(const char *path, int hours) {
    const struct timespec then = {.tv_sec = time(NULL) - (time_t)hours * SECONDS_AN_HOUR};
    cr_assert_eq(utimensat(AT_FDCWD, path, (const struct timespec[]){then, then}, 0), 0);
    return path;
}

static void add_one_more_hours_later(void) {
    aged(path_join(cache_folder(), "things/.swept"), 2);
    product("one more");
}

Test(cache, what_is_long_unused_goes_but_not_other_peoples_files) {
    const int too_long = (SHELF_DAYS + 1) * HOURS_A_DAY;
    const char *forgotten = aged(product("forgotten"), too_long);
    const char *recent = aged(product("recent"), HOURS_A_DAY);
    aged(product("used again"), too_long);
    const char *used_again = product("used again");
    write_text(cache_folder(), "things/notes.txt", "mine");
    const char *notes = aged(path_join(cache_folder(), "things/notes.txt"), too_long);
    add_one_more_hours_later();
    cr_assert_not(is_folder(forgotten));
    cr_assert(is_folder(recent) && is_folder(used_again) && is_file(notes));
}

// A little over half of a shelf, in a file that is all hole and takes no room.
static const char *large_product(const char *name, int hours) {
    const char *folder = product(name);
    cr_assert_eq(truncate(path_join(folder, "program"), (off_t)(SHELF_MB / 2 + 1) * MEGABYTE), 0);
    return aged(folder, hours);
}

Test(cache, a_full_shelf_loses_its_oldest_but_nothing_in_use) {
    const char *older = large_product("older", 3);
    const char *newer = large_product("newer", 2);
    add_one_more_hours_later();
    cr_assert(!is_folder(older) && is_folder(newer));

    const char *in_use[] = {large_product("a", 0), large_product("b", 0)};
    tree_remove(product("one more"));
    add_one_more_hours_later();
    cr_assert(is_folder(in_use[0]) && is_folder(in_use[1]) && !is_folder(newer));
}

// With the probe's answers gone, as after any package has been installed.
static const char *identity_afresh(const char *compiler) {
    tree_remove(path_join(cache_folder(), "toolchains"));
    struct toolchain toolchain;
    MUST(toolchain_find(compiler, &toolchain, &error));
    return toolchain.identity;
}

Test(cache, its_keys_change_with_a_library_that_is_linked_and_with_no_other) {
    const char *tools = temporary_folder();
    const char *compiler = path_join(tools, "cc");
    write_text(tools, "cc", format("#!/bin/sh\nexec gcc \"$@\" -L%s -lextra\n", tools));
    in_shell(tools, "chmod +x cc; ar rc libextra.a; ar rc libother.a");
    const char *identity = identity_afresh(compiler);
    aged(path_join(tools, "libother.a"), 1);
    cr_assert_str_eq(identity_afresh(compiler), identity);
    aged(path_join(tools, "libextra.a"), 1);
    cr_assert_str_neq(identity_afresh(compiler), identity);
}

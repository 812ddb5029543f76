// A run replaces its own reports whole, and loses nothing else.
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/inventory.h"
#include "base/outbox.h"
#include "tests/support.h"

enum {
    PAGES = 20,
    KILLS = 12
};

// backups/ is in the working folder.
static void enter_empty_folder(void) {
    cr_assert_eq(chdir(temporary_folder()), 0);
}

static struct outbox deliver(const char *subject, struct strings names, const char *text) {
    struct outbox outbox = {
        .folder = "out", .subject = subject, .inputs = STRINGS("out/roster.csv")};
    MUST(outbox_open(&outbox, &error));
    for (size_t i = 0; i < names.count; i++) {
        write_text(outbox.draft, names.items[i], text);
    }
    MUST(outbox_deliver(&outbox, &error));
    outbox_close(&outbox);
    return outbox;
}

static const char *listed(const char *folder) {
    return text_replace(strings_join(folder_files(folder), " "), INVENTORY_FILE " ", "");
}

Test(outbox, its_own_earlier_files_go_with_no_backup, .init = enter_empty_folder) {
    deliver("class", STRINGS("feedback/a.html", "feedback/b.html", "old.csv"), "1\n");
    cr_assert_eq(chmod("out", S_IRWXU), 0);
    cr_expect_null(deliver("class", STRINGS("feedback/a.html"), "2\n").backup);
    cr_expect_str_eq(listed("out"), "feedback/a.html");
    struct stat facts;
    cr_assert_eq(stat("out", &facts), 0);
    cr_expect_eq(facts.st_mode & ACCESSPERMS, S_IRWXU);
}

Test(outbox, other_files_stay_or_are_backed_up, .init = enter_empty_folder) {
    deliver("class", STRINGS("feedback/a.html", "feedback/b.html", "edited.csv", "roster.csv"),
            "1\n");
    const char *const theirs[] = {"notes.txt", "feedback/mine.txt", "index.html", "edited.csv",
                                  "junit.xml/x"};
    for (size_t i = 0; i < COUNT(theirs); i++) {
        write_text("out", theirs[i], "mine\n");
    }
    const struct outbox outbox = deliver(
        "class", STRINGS("feedback/a.html", "index.html", "roster.csv", "junit.xml"), "2\n");
    cr_expect_str_eq(listed("out"),
                     "feedback/a.html feedback/mine.txt index.html junit.xml notes.txt roster.csv");
    cr_expect_str_eq(listed(outbox.backup), "edited.csv index.html junit.xml/x roster.csv");
    cr_expect_str_eq(read_text(outbox.backup, "index.html"), "mine\n");
    cr_expect_str_eq(read_text("out", "index.html"), "2\n");
}

Test(outbox, reports_on_another_subject_are_backed_up, .init = enter_empty_folder) {
    deliver("class", STRINGS("index.html", "results.json"), "1\n");
    const struct outbox outbox = deliver("one learner", STRINGS("results.json"), "2\n");
    cr_expect_str_eq(listed("out"), "results.json");
    cr_expect_str_eq(listed(outbox.backup), "index.html results.json");
}

Test(outbox, so_are_those_of_a_release_that_kept_no_inventory, .init = enter_empty_folder) {
    write_text("out", "results.json", "1\n");
    write_text("out", "feedback/gone.html", "1\n");
    const struct outbox outbox = deliver("class", STRINGS("results.json"), "2\n");
    cr_expect_str_eq(listed("out"), "results.json");
    cr_expect_str_eq(listed(outbox.backup), "feedback/gone.html results.json");
}

Test(outbox, kill_9_leaves_all_of_the_old_or_all_of_the_new, .init = enter_empty_folder) {
    struct strings names = {0};
    for (int i = 0; i < PAGES; i++) {
        APPEND(names, format("feedback/%d.html", i));
    }
    deliver("class", names, "first\n");
    for (int attempt = 1; attempt <= KILLS; attempt++) {
        const pid_t writer = fork();
        cr_assert_geq(writer, 0);
        if (writer == 0) {
            for (int run = 0; run < 1000; run++) {
                deliver("class", names, format("%d %d\n", attempt, run));
            }
            _exit(0);
        }
        usleep((useconds_t)attempt * 7000);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        cr_assert_eq(folder_files("out").count, PAGES + 1);
        for (size_t i = 0; i < names.count; i++) {
            cr_assert_str_eq(read_text("out", names.items[i]), read_text("out", names.items[0]));
        }
    }
    deliver("class", names, "last\n");
    cr_expect_str_eq(strings_join(folder_names("."), " "), "out");
}

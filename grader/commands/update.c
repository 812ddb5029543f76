// make update: brings a later handout into this copy of the course.
#include "commands/update.h"

#include <stdio.h>

#include "author/update.h"
#include "base/display.h"
#include "base/file.h"
#include "commands/commands.h"

enum {
    MOST_NAMED = 10
};

static const char HOW_TO_FINISH[] =
    "The update is not finished. To finish it, run `make update FROM=...` again.";

static void print_moves(FILE *stream, const struct update_report *report) {
    for (size_t i = 0; i < report->moved.count; i++) {
        fprintf(stream, "A lesson has a new number: your work has moved from\n  %s to %s\n",
                report->moved.items[i].from, report->moved.items[i].to);
    }
}

static void print_backups(const struct update_report *report) {
    const struct strings paths = report->backed_up;
    if (paths.count > 0) {
        printf("These were not as a handout gave them, so they are kept in %s:\n",
               report->backup_folder);
    }
    for (size_t i = 0; i < paths.count && i < MOST_NAMED; i++) {
        printf("  %s\n", printable_line(paths.items[i]));
    }
    if (paths.count > MOST_NAMED) {
        printf("  and %zu more\n", paths.count - MOST_NAMED);
    }
}

static void print_outdated(struct strings paths) {
    if (paths.count > 0) {
        printf("The skeleton has changed since you began these, so read their tasks again:\n  %s\n",
               strings_join(paths, "\n  "));
    }
}

bool command_update(struct session *session, struct error *error) {
    const char *from = session_value(session, "FROM");
    if (from == NULL || !is_file(path_join(from, "course.ini"))) {
        return fail(error,
                    "Unpack the new handout in a folder of its own, and give that as FROM=.");
    }
    struct update_report report = {0};
    const bool is_done = update_from(from, &report, error);
    print_moves(stdout, &report);
    print_backups(&report);
    print_outdated(report.outdated);
    if (!is_done) {
        return update_is_unfinished() ? fail(error, "%s\n%s", error->message, HOW_TO_FINISH)
                                      : false;
    }
    printf("Updated %s and removed %zu. Your work in starter/ is as you left it.\n",
           counted(report.written, "file"), report.removed);
    return true;
}

bool settle_copy(bool is_updating, struct error *error) {
    if (update_is_unfinished()) {
        return is_updating || fail(error, "%s", HOW_TO_FINISH);
    }
    struct update_report report = {0};
    const bool is_settled = update_settle(&report, error);
    print_moves(stderr, &report);
    if (report.backed_up.count > 0) {
        fprintf(stderr, "Moved %s that this handout no longer uses to %s.\n",
                counted(report.backed_up.count, "file"), report.backup_folder);
    }
    return is_settled;
}

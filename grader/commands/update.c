// make update: brings a later handout into this copy of the course. A file in
// starter/ is replaced only if it is still the skeleton.
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "commands/commands.h"

static const char NOT_COURSE[] =
    "^(\\.git|build|reports|backups)/|^(submission\\.zip|compile_commands\\.json)$";

static struct strings untouched_starters(const struct course *course) {
    struct strings paths = {0};
    for (size_t i = 0; i < course->lessons.count; i++) {
        const char *path = exercise_starter_path(course->lessons.items[i]);
        struct error error;
        const char *source = file_read_text(path, &error);
        const char *skeleton = exercise_skeleton(course->lessons.items[i], &error);
        if (source != NULL && skeleton != NULL && text_equal(source, skeleton)) {
            APPEND(paths, path);
        }
    }
    return paths;
}

static bool differs(const char *path, struct bytes contents) {
    struct bytes present;
    struct error absence;
    return !file_read(path, &present, &absence) || present.size != contents.size ||
           memcmp(present.data, contents.data, contents.size) != 0;
}

bool command_update(struct session *session, struct error *error) {
    const char *from = session_value(session, "FROM");
    if (from == NULL || !is_file(path_join(from, "course.ini"))) {
        return fail(error,
                    "Unpack the new handout in a folder of its own, and give that as FROM=.");
    }
    const struct strings untouched = untouched_starters(&session->course);
    const struct strings names = folder_files(from);
    size_t written = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const bool is_theirs =
            text_starts(name, "starter/") && is_file(name) && !strings_have(untouched, name);
        struct bytes contents;
        if (is_theirs || pattern_match(NOT_COURSE, name, NULL)) {
            continue;
        }
        if (!file_read(path_join(from, name), &contents, error)) {
            return false;
        }
        if (differs(name, contents)) {
            written++;
            if (!file_write(name, contents, error)) {
                return false;
            }
        }
    }
    printf("Updated %s. Your work in starter/ is as you left it.\n", counted(written, "file"));
    return true;
}

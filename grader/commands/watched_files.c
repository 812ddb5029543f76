#include "commands/watched_files.h"

#include <stdio.h>

#include "base/digest.h"
#include "base/folder.h"
#include "base/lookout.h"
#include "base/path.h"
#include "process/signals.h"

enum {
    KEY_SIZE = 64,
    MILLISECONDS = 1000
};

// An editor that saves by renaming leaves no file there for a moment.
static const double ABSENCE_SECONDS = 0.5;

struct watched {
    char contents[KEY_SIZE]; // their digest
    double missing_since; // 0 while it is there
};

struct watched_files {
    struct exercises lessons;
    struct watched *lesson_files;
    // There are too many drills to read, so only the time of the last save is kept.
    int64_t drill_nanoseconds;
    int64_t drill_size;
    int lookout;
    double last_look;
};

struct watched_files *watch_files(struct exercises lessons) {
    struct watched_files *files = allocate(sizeof *files);
    files->lessons = lessons;
    files->lesson_files = allocate(lessons.count * sizeof *files->lesson_files);
    files->lookout = lookout_open();
    size_t ignored = 0;
    find_lesson_save(files, &ignored);
    find_drill_save(files);
    return files;
}

int watched_files_news(const struct watched_files *files) {
    return files->lookout;
}

bool is_time_to_look(struct watched_files *files) {
    if (!lookout_take_news(files->lookout) &&
        (seconds_now() - files->last_look) * MILLISECONDS < LOOK_EVERY_MS) {
        return false;
    }
    files->last_look = seconds_now();
    for (size_t i = 0; i < files->lessons.count; i++) {
        const struct exercise *lesson = files->lessons.items[i];
        lookout_add_folder(files->lookout, exercise_path(lesson, FOLDER_STARTER, ""));
        lookout_add_folder(files->lookout, exercise_path(lesson, FOLDER_STARTER, "drills"));
    }
    return true;
}

static struct strings project_paths(const char *folder) {
    const struct strings names = folder_files(folder);
    struct strings paths = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (is_c_or_header(names.items[i])) {
            APPEND(paths, path_join(folder, names.items[i]));
        }
    }
    return paths;
}

static bool has_changed(struct watched *file, const char *path) {
    if (is_file(path) || is_folder(path)) {
        file->missing_since = 0;
    } else if (file->missing_since <= 0) {
        file->missing_since = seconds_now();
    }
    if (file->missing_since > 0 && file->contents[0] != '\0' &&
        seconds_now() < file->missing_since + ABSENCE_SECONDS) {
        return false;
    }
    struct digest digest = digest_begin("");
    digest_add_files(&digest, is_folder(path) ? project_paths(path) : STRINGS(path));
    const char *contents = digest_end(&digest);
    const bool is_new = !text_equal(file->contents, contents);
    snprintf(file->contents, sizeof file->contents, "%s", contents);
    return is_new;
}

bool find_lesson_save(struct watched_files *files, size_t *index) {
    bool found = false;
    for (size_t i = 0; i < files->lessons.count; i++) {
        const char *path = exercise_starter_path(files->lessons.items[i]);
        if (has_changed(&files->lesson_files[i], path) && !found) {
            *index = i;
            found = true;
        }
    }
    return found;
}

// An older save becomes the last for a moment while an editor renames the newest.
struct save find_drill_save(struct watched_files *files) {
    const struct save last = last_drill_save(files->lessons);
    if (last.nanoseconds < files->drill_nanoseconds ||
        (last.nanoseconds == files->drill_nanoseconds && last.size == files->drill_size)) {
        return (struct save){0};
    }
    files->drill_nanoseconds = last.nanoseconds;
    files->drill_size = last.size;
    return last;
}

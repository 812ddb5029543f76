#include "commands/last_save.h"

#include <sys/stat.h>
#include <time.h>

#include "course/drills.h"

enum {
    NANOSECONDS_A_SECOND = 1000000000,
    CLOCK_SLACK_SECONDS = 60
};

static void keep_later(struct save *last, const struct exercise *lesson, const char *name,
                       const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return;
    }
    // A file from a machine in another time zone would stay the newest for hours.
    const bool is_from_future = facts.st_mtime > time(NULL) + CLOCK_SLACK_SECONDS;
    const int64_t nanoseconds =
        is_from_future
            ? 0
            : (int64_t)facts.st_mtim.tv_sec * NANOSECONDS_A_SECOND + facts.st_mtim.tv_nsec;
    if (last->name == NULL || nanoseconds > last->nanoseconds) {
        *last = (struct save){name, lesson, nanoseconds, facts.st_size};
    }
}

struct save last_drill_save(struct exercises lessons) {
    struct save last = {0};
    for (size_t i = 0; i < lessons.count; i++) {
        const struct exercise *lesson = lessons.items[i];
        const struct strings names = drill_names_with_copies(lesson);
        for (size_t j = 0; j < names.count; j++) {
            keep_later(&last, lesson, names.items[j], drill_copy_path(lesson, names.items[j]));
        }
    }
    return last;
}

struct save last_lesson_save(struct exercises lessons) {
    struct save last = {0};
    for (size_t i = 0; i < lessons.count; i++) {
        const struct exercise *lesson = lessons.items[i];
        keep_later(&last, lesson, lesson->id, exercise_starter_path(lesson));
    }
    return last;
}

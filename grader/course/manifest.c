// Reads lesson.ini. docs/formats.md describes it.
#include <stdlib.h>

#include "base/file.h"
#include "base/pattern.h"
#include "base/settings.h"
#include "base/suggest.h"
#include "course/lesson.h"

enum {
    MOST_POINTS = 10000,
    MOST_CPU_SECONDS = 600
};

static const char C_NAME[] = "^[A-Za-z_][A-Za-z0-9_]*$";

static bool read_task(const struct setting *setting, struct lesson *lesson, struct error *error) {
    struct task task = {.id = setting->name};
    if (!pattern_match(C_NAME, task.id, NULL)) {
        return fail_at(error, setting, "a task's id is a name in C, which \"%s\" is not.", task.id);
    }
    if (!setting_int(setting, 1, MOST_POINTS, &task.points, error)) {
        return false;
    }
    APPEND(lesson->tasks, task);
    return true;
}

static bool read_uses(const struct setting *setting, struct lessons earlier, struct lesson *lesson,
                      struct error *error) {
    const struct strings slugs = setting_words(setting);
    struct lessons named = {0};
    for (size_t i = 0; i < slugs.count; i++) {
        const struct lesson *used = lessons_find(earlier, slugs.items[i]);
        if (used == NULL) {
            return fail_at(error, setting, "%s is not the slug of an earlier lesson.%s",
                           slugs.items[i], suggestion(slugs.items[i], lessons_slugs(earlier)));
        }
        APPEND(named, used);
        for (size_t j = 0; j < used->given.count; j++) {
            strings_add_once(&lesson->given, used->given.items[j]);
        }
    }
    lesson->uses = lessons_with_uses(named);
    return true;
}

static bool read_given(const struct setting *setting, struct lesson *lesson, struct error *error) {
    const struct strings paths = setting_words(setting);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (!text_ends(path, ".c") || path[0] == '/' || text_has(path, "..") || !is_file(path)) {
            return fail_at(error, setting, "%s is not a C file in the course.", path);
        }
        strings_add_once(&lesson->given, path);
    }
    return true;
}

static bool read_forbids(const struct setting *setting, struct lesson *lesson,
                         struct error *error) {
    const struct strings names = setting_words(setting);
    for (size_t i = 0; i < names.count; i++) {
        if (!pattern_match(C_NAME, names.items[i], NULL)) {
            return fail_at(error, setting, "\"%s\" is not a function's name.", names.items[i]);
        }
        strings_add_once(&lesson->forbids, names.items[i]);
    }
    return true;
}

static bool read_setting(const struct setting *setting, struct lessons earlier,
                         struct lesson *lesson, struct error *error) {
    if (text_equal(setting->section, "tasks")) {
        return read_task(setting, lesson, error);
    }
    if (setting_is(setting, "lesson", "uses")) {
        return read_uses(setting, earlier, lesson, error);
    }
    if (setting_is(setting, "lesson", "given")) {
        return read_given(setting, lesson, error);
    }
    if (setting_is(setting, "lesson", "forbids")) {
        return read_forbids(setting, lesson, error);
    }
    if (setting_is(setting, "lesson", "optional")) {
        return setting_bool(setting, &lesson->is_optional, error);
    }
    if (setting_is(setting, "lesson", "cpu_seconds")) {
        return setting_int(setting, 1, MOST_CPU_SECONDS, &lesson->cpu_seconds, error);
    }
    if (setting_is(setting, "lesson", "title")) {
        lesson->title = setting->value;
    } else if (setting_is(setting, "lesson", "part")) {
        lesson->part = setting->value;
    } else if (setting_is(setting, "lesson", "introduces")) {
        lesson->introduces = setting_words(setting);
    } else {
        return setting_unknown(setting,
                               STRINGS("[lesson] title", "[lesson] part", "[lesson] uses",
                                       "[lesson] given", "[lesson] introduces", "[lesson] forbids",
                                       "[lesson] optional", "[lesson] cpu_seconds"),
                               error);
    }
    return true;
}

static bool read_name(const char *folder, struct lessons earlier, struct lesson *lesson,
                      struct error *error) {
    struct strings parts;
    if (!pattern_match("^([0-9]{2})-([a-z][a-z0-9]*(-[a-z0-9]+)*)$", folder, &parts)) {
        return fail(error, "lessons/%s: a lesson's folder is named like 23-knight-jump.", folder);
    }
    lesson->folder = folder;
    lesson->number = (int)strtol(parts.items[1], NULL, 10);
    lesson->slug = parts.items[2];
    lesson->source_name = format("%s.c", text_replace(lesson->slug, "-", "_"));
    for (size_t i = 0; i < earlier.count; i++) {
        const struct lesson *other = earlier.items[i];
        if (other->number == lesson->number || text_equal(other->slug, lesson->slug)) {
            return fail(error, "lessons/%s has the same number or slug as lessons/%s.", folder,
                        other->folder);
        }
    }
    return true;
}

bool lesson_read(const char *folder, struct lessons earlier, struct lesson *lesson,
                 struct error *error) {
    if (!read_name(folder, earlier, lesson, error)) {
        return false;
    }
    const char *path = lesson_path(lesson, "lessons", "lesson.ini");
    struct settings settings;
    if (!settings_read(path, &settings, error)) {
        return false;
    }
    lesson->part = "More lessons";
    for (size_t i = 0; i < settings.count; i++) {
        if (!read_setting(&settings.items[i], earlier, lesson, error)) {
            return false;
        }
    }
    if (text_is_empty(lesson->title)) {
        return fail(error, "%s:1: [lesson] needs a title.", path);
    }
    return lesson->tasks.count > 0 ||
           fail(error, "%s:1: [tasks] needs a line such as `top_disc = 25`.", path);
}

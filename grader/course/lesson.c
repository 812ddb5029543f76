#include "course/lesson.h"

#include <limits.h>

#include "base/file.h"
#include "base/pattern.h"
#include "base/settings.h"
#include "base/suggest.h"

enum {
    MOST_POINTS = 10000,
    MOST_CPU_SECONDS = 600
};

static const char C_NAME[] = "^[A-Za-z_][A-Za-z0-9_]*$";

static bool read_task(const struct setting *setting, struct exercise *lesson, struct error *error) {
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

static bool read_uses(const struct setting *setting, struct exercises earlier,
                      struct exercise *lesson, struct error *error) {
    const struct strings slugs = setting_words(setting);
    struct exercises named = {0};
    for (size_t i = 0; i < slugs.count; i++) {
        const struct exercise *used = exercises_find(earlier, slugs.items[i]);
        if (used == NULL) {
            return fail_at(error, setting, "%s is not the slug of an earlier lesson.%s",
                           slugs.items[i], suggestion(slugs.items[i], exercises_ids(earlier)));
        }
        APPEND(named, used);
        for (size_t j = 0; j < used->given.count; j++) {
            strings_add_once(&lesson->given, used->given.items[j]);
        }
    }
    lesson->uses = exercises_with_uses(named);
    return true;
}

static bool read_given(const struct setting *setting, struct exercise *lesson,
                       struct error *error) {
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

bool exercise_read_forbids(const struct setting *setting, struct exercise *lesson,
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

static bool read_setting(const struct setting *setting, struct exercises earlier,
                         struct exercise *lesson, struct error *error) {
    if (text_equal(setting->section, "tasks")) {
        return read_task(setting, lesson, error);
    }
    if (is_rule_setting(setting)) {
        return rules_read(setting, &lesson->rules, error);
    }
    if (setting_is(setting, "lesson", "uses")) {
        return read_uses(setting, earlier, lesson, error);
    }
    if (setting_is(setting, "lesson", "given")) {
        return read_given(setting, lesson, error);
    }
    if (setting_is(setting, "lesson", "forbids")) {
        return exercise_read_forbids(setting, lesson, error);
    }
    if (setting_is(setting, "lesson", "optional")) {
        return setting_bool(setting, &lesson->is_optional, error);
    }
    if (setting_is(setting, "lesson", "cpu_seconds")) {
        return setting_int(setting, 1, MOST_CPU_SECONDS, &lesson->cpu_seconds, error);
    }
    if (setting_is(setting, "lesson", "title")) {
        lesson->title = setting->text;
    } else if (setting_is(setting, "lesson", "part")) {
        lesson->part = setting->text;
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

void lesson_name(struct exercise *lesson, int number, const char *slug) {
    static const char *const TOPS[FOLDER_COUNT] = {[FOLDER_TEXT] = "lessons",
                                                   [FOLDER_STARTER] = "starter",
                                                   [FOLDER_SOLUTION] = "solutions",
                                                   [FOLDER_TESTS] = "tests"};
    lesson->kind = EXERCISE_LESSON;
    lesson->number = number;
    lesson->id = slug;
    lesson->folder = format("%02d-%s", number, slug);
    lesson->source_name = format("%s.c", text_replace(slug, "-", "_"));
    for (size_t i = 0; i < FOLDER_COUNT; i++) {
        lesson->folders[i] = path_join(TOPS[i], lesson->folder);
    }
}

static bool read_name(const char *folder, struct exercises earlier, struct exercise *lesson,
                      struct error *error) {
    struct strings parts;
    int number = 0;
    if (!pattern_match("^([0-9]{2}|[1-9][0-9]+)-" SLUG_PATTERN "$", folder, &parts) ||
        !text_to_int(parts.items[1], 0, INT_MAX - 1, &number)) {
        return fail(error, "lessons/%s: a lesson's folder is named like 23-knight-jump.", folder);
    }
    lesson_name(lesson, number, parts.items[2]);
    for (size_t i = 0; i < earlier.count; i++) {
        const struct exercise *other = earlier.items[i];
        if (other->number == lesson->number || text_equal(other->id, lesson->id)) {
            return fail(error, "lessons/%s has the same number or slug as lessons/%s.", folder,
                        other->folder);
        }
    }
    return true;
}

// A misspelt name would make a rule that nothing can break.
static bool check_rule_names(struct settings settings, const struct exercise *lesson,
                             struct error *error) {
    struct strings functions = exercise_task_ids(lesson);
    APPEND(functions, "main");
    for (size_t i = 0; i < settings.count; i++) {
        const struct setting *setting = &settings.items[i];
        if (is_rule_setting(setting) && !strings_have(functions, setting->name)) {
            return fail_at(error, setting, "a rule is for a task's function, or main, not %s.%s",
                           setting->name, suggestion(setting->name, functions));
        }
    }
    return true;
}

bool lesson_read(const char *folder, struct exercises earlier, struct exercise *lesson,
                 struct error *error) {
    if (!read_name(folder, earlier, lesson, error)) {
        return false;
    }
    const char *path = exercise_path(lesson, FOLDER_TEXT, "lesson.ini");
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
    if (lesson->tasks.count == 0) {
        return fail(error, "%s:1: [tasks] needs a line such as `top_disc = 25`.", path);
    }
    return check_rule_names(settings, lesson, error);
}

#include "course/course.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/settings.h"
#include "base/suggest.h"
#include "course/assignment.h"
#include "course/lesson.h"

enum {
    COURSE_FORMAT = 1,
    LARGEST_LIMIT = 1000000
};

static const char COURSE_FILE[] = "course.ini";

static const struct course DEFAULTS = {
    .title = "C course",
    .compiler = "gcc",
    .style_points = 10,
    .seed = 1,
    .limits = {.source_mb = 1,
               .cpu_seconds = 2,
               .wall_factor = 10,
               .memory_mb = 256,
               .output_mb = 1,
               .files_mb = 16,
               .processes = 32,
               .compile_seconds = 10,
               .compile_mb = 1024,
               .archive_depth = 3,
               .archive_entries = 100000,
               .archive_mb = 512},
};

static bool read_number(const struct setting *setting, struct course *course, struct error *error) {
    struct limits *limits = &course->limits;
    int format_version = 0;
    const struct {
        const char *section;
        const char *name;
        int *number;
        int low;
        int high;
    } numbers[] = {
        {"course", "format", &format_version, 1, COURSE_FORMAT},
        {"course", "style_points", &course->style_points, 0, FULL_MARKS},
        {"course", "seed", &course->seed, 0, INT_MAX},
        {"limits", "source_mb", &limits->source_mb, 1, 64},
        {"limits", "cpu_seconds", &limits->cpu_seconds, 1, 600},
        {"limits", "wall_factor", &limits->wall_factor, 1, 100},
        {"limits", "memory_mb", &limits->memory_mb, 64, LARGEST_LIMIT},
        {"limits", "output_mb", &limits->output_mb, 1, 64},
        {"limits", "files_mb", &limits->files_mb, 1, LARGEST_LIMIT},
        {"limits", "processes", &limits->processes, 1, 1024},
        {"limits", "compile_seconds", &limits->compile_seconds, 1, 600},
        {"limits", "compile_mb", &limits->compile_mb, 512, LARGEST_LIMIT},
        {"limits", "archive_depth", &limits->archive_depth, 1, 10},
        {"limits", "archive_entries", &limits->archive_entries, 1, INT_MAX},
        {"limits", "archive_mb", &limits->archive_mb, 1, LARGEST_LIMIT},
    };
    struct strings known = STRINGS("[course] title", "[course] compiler", "[course] unset_values",
                                   "[course] extra_credit");
    for (size_t i = 0; i < COUNT(numbers); i++) {
        if (setting_is(setting, numbers[i].section, numbers[i].name)) {
            return setting_int(setting, numbers[i].low, numbers[i].high, numbers[i].number, error);
        }
        APPEND(known, format("[%s] %s", numbers[i].section, numbers[i].name));
    }
    return setting_unknown(setting, known, error);
}

static bool read_unset_rule(const struct setting *setting, struct course *course,
                            struct error *error) {
    static const char *const NAMES[UNSET_RULE_COUNT] = {
        [UNSET_FAIL] = "fail", [UNSET_WARN] = "warn", [UNSET_OFF] = "off"};
    course->unset_values =
        (enum unset_rule)text_index(text_lower(setting->value), NAMES, UNSET_RULE_COUNT);
    return course->unset_values != UNSET_RULE_COUNT ||
           fail(error, "%s:%d: unset_values must be fail, warn or off, not \"%s\".", COURSE_FILE,
                setting->line, setting->value);
}

static bool read_settings(struct settings settings, struct course *course, struct error *error) {
    for (size_t i = 0; i < settings.count; i++) {
        const struct setting *setting = &settings.items[i];
        if (setting_is(setting, "course", "title")) {
            course->title = setting->text;
        } else if (setting_is(setting, "course", "compiler")) {
            course->compiler = setting->value;
        } else if (setting_is(setting, "course", "extra_credit")) {
            if (!setting_bool(setting, &course->has_extra_credit, error)) {
                return false;
            }
        } else if (setting_is(setting, "course", "unset_values")) {
            if (!read_unset_rule(setting, course, error)) {
                return false;
            }
        } else if (!text_equal(setting->section, "weights") &&
                   !read_number(setting, course, error)) {
            return false;
        }
    }
    return course->limits.output_mb <= course->limits.files_mb ||
           fail(error, "%s: output_mb cannot be more than files_mb.", COURSE_FILE);
}

static struct exercise with_defaults(const struct course *course) {
    return (struct exercise){.weight = FULL_MARKS,
                             .style_points = course->style_points,
                             .cpu_seconds = course->limits.cpu_seconds};
}

static bool read_weights(struct settings settings, struct course *course, struct exercise lessons[],
                         struct error *error) {
    for (size_t i = 0; i < settings.count; i++) {
        const struct setting *setting = &settings.items[i];
        int weight = 0;
        if (!text_equal(setting->section, "weights")) {
            continue;
        }
        if (!setting_int(setting, 0, LARGEST_LIMIT, &weight, error)) {
            return false;
        }
        if (assignment_named(setting->name) != NULL) {
            APPEND(course->weights, *setting);
            continue;
        }
        const struct exercise *lesson = course_exercise(course, setting->name, error);
        if (lesson == NULL) {
            return fail_at(error, setting, "%s", error->message);
        }
        lessons[lesson - lessons].weight = weight;
    }
    return true;
}

// By number, which puts 100-x after 99-x.
static int compare_folders(const void *left, const void *right) {
    return strverscmp(*(const char *const *)left, *(const char *const *)right);
}

// A handout may hold assignments alone. They are then the way through it.
static bool stand_assignments_in(struct course *course, struct error *error) {
    const struct strings names = assignment_names();
    struct exercises assignments = {0};
    for (size_t i = 0; i < names.count; i++) {
        const struct exercise *assignment = course_exercise(course, names.items[i], error);
        if (assignment == NULL) {
            return false;
        }
        APPEND(assignments, assignment);
    }
    course->lessons = assignments;
    return names.count > 0 || fail(error, "There are no lessons in lessons/.");
}

bool course_read(struct course *course, struct error *error) {
    *course = DEFAULTS;
    struct settings settings;
    if (!settings_read(COURSE_FILE, &settings, error) || !read_settings(settings, course, error)) {
        return false;
    }
    const struct strings folders = folder_paths("lessons", "");
    if (folders.count > 1) {
        qsort(folders.items, folders.count, sizeof folders.items[0], compare_folders);
    }
    struct exercise *lessons = allocate(folders.count * sizeof *lessons);
    for (size_t i = 0; i < folders.count; i++) {
        if (!is_folder(folders.items[i])) {
            continue;
        }
        lessons[i] = with_defaults(course);
        if (!lesson_read(path_name(folders.items[i]), course->lessons, &lessons[i], error)) {
            return false;
        }
        APPEND(course->lessons, &lessons[i]);
    }
    return read_weights(settings, course, lessons, error) &&
           (course->lessons.count > 0 || stand_assignments_in(course, error));
}

// A name completed by the shell, such as starter/23-knight-jump/, is fine too.
static bool is_named(const struct exercise *exercise, const char *name) {
    int number = 0;
    if (text_to_int(name, 0, INT_MAX, &number)) {
        return number == exercise->number;
    }
    const struct strings parts = text_split(text_replace(text_lower(name), "_", "-"), "/");
    return strings_have(parts, exercise->folder) || strings_have(parts, exercise->id) ||
           text_equal(name, exercise->source_name);
}

const struct exercise *course_assignment(const struct course *course, const char *name,
                                         struct error *error) {
    struct exercise *assignment = allocate(sizeof *assignment);
    *assignment = with_defaults(course);
    for (size_t i = 0; i < course->weights.count; i++) {
        if (text_equal(assignment_named(course->weights.items[i].name), name)) {
            text_to_int(course->weights.items[i].value, 0, LARGEST_LIMIT, &assignment->weight);
        }
    }
    const struct case_limits limits = {course->limits.files_mb, course->limits.output_mb};
    return assignment_read(name, limits, assignment, error) ? assignment : NULL;
}

const struct exercise *course_exercise(const struct course *course, const char *name,
                                       struct error *error) {
    const struct exercises all = course->lessons;
    const char *assignment_name = assignment_named(text_trim(name));
    struct strings choices = exercises_ids(all);
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i]->kind == EXERCISE_ASSIGNMENT) {
            if (assignment_name != NULL && text_equal(all.items[i]->id, assignment_name)) {
                return all.items[i];
            }
            continue;
        }
        if (is_named(all.items[i], text_trim(name))) {
            if (assignment_name == NULL) {
                return all.items[i];
            }
            error->message =
                format("\"%s\" names both lesson %s and %s/%s. Rename the assignment.", name,
                       exercise_label(all.items[i]), ASSIGNMENTS, assignment_name);
            return NULL;
        }
        APPEND(choices, all.items[i]->folder);
    }
    if (assignment_name != NULL) {
        const struct exercise *assignment = course_assignment(course, assignment_name, error);
        return assignment != NULL && assignment_is_whole(assignment, error) ? assignment : NULL;
    }
    strings_add_all(&choices, assignment_names());
    const char *advice = suggestion(name, choices);
    error->message = format("There is no lesson \"%s\".%s", name,
                            text_is_empty(advice) ? " `make progress` lists them." : advice);
    return NULL;
}

static bool select_range(const struct course *course, struct strings ends, struct exercises *wanted,
                         struct error *error) {
    int first = 0;
    int last = 0;
    const size_t before = wanted->count;
    if (text_to_int(ends.items[1], 0, INT_MAX, &first) &&
        text_to_int(ends.items[2], 0, INT_MAX, &last)) {
        for (size_t i = 0; i < course->lessons.count; i++) {
            const struct exercise *lesson = course->lessons.items[i];
            if (first <= lesson->number && lesson->number <= last) {
                APPEND(*wanted, lesson);
            }
        }
    }
    return wanted->count > before ||
           fail(error, "There is no lesson in the range %s.", ends.items[0]);
}

bool course_select(const struct course *course, const char *list, struct exercises *chosen,
                   struct error *error) {
    if (list == NULL) {
        *chosen = course->lessons;
        return true;
    }
    struct exercises wanted = {0};
    const struct strings items = text_split(list, ", ");
    for (size_t i = 0; i < items.count; i++) {
        struct strings ends;
        if (pattern_match("^([0-9]+)-([0-9]+)$", items.items[i], &ends)) {
            if (!select_range(course, ends, &wanted, error)) {
                return false;
            }
            continue;
        }
        const struct exercise *exercise = course_exercise(course, items.items[i], error);
        if (exercise == NULL) {
            return false;
        }
        APPEND(wanted, exercise);
    }
    *chosen = exercises_in_order(wanted);
    return chosen->count > 0 || fail(error, "\"%s\" names no lesson.", list);
}

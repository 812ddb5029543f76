#include "course/drills.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/suggest.h"

static const char FOLDER[] = "drills";

const char *drill_path(const struct exercise *lesson, const char *name) {
    return exercise_path(lesson, FOLDER_TEXT, format("%s/%s.c", FOLDER, name));
}

const char *drill_copy_path(const struct exercise *lesson, const char *name) {
    return exercise_path(lesson, FOLDER_STARTER, format("%s/%s.c", FOLDER, name));
}

static struct strings names_in(const struct exercise *lesson, enum exercise_folder folder) {
    const struct strings names = folder_paths(exercise_path(lesson, folder, FOLDER), ".c");
    for (size_t i = 0; i < names.count; i++) {
        names.items[i] = path_stem(names.items[i]);
    }
    return names;
}

struct strings drill_names(const struct exercise *lesson) {
    return names_in(lesson, FOLDER_TEXT);
}

// The learner may keep other files of their own beside the copies.
struct strings drill_names_with_copies(const struct exercise *lesson) {
    const struct strings theirs = names_in(lesson, FOLDER_STARTER);
    struct strings names = {0};
    for (size_t i = 0; i < theirs.count; i++) {
        if (is_file(drill_path(lesson, theirs.items[i]))) {
            APPEND(names, theirs.items[i]);
        }
    }
    return names;
}

bool drill_read(const struct exercise *lesson, const char *name, struct drill *drill,
                struct error *error) {
    const char *path = drill_path(lesson, name);
    const char *text = file_read_text(path, error);
    return text != NULL && drill_parse(text, path, drill, error);
}

static int compare_steps(const void *left_item, const void *right_item) {
    const struct drill *left = left_item;
    const struct drill *right = right_item;
    return left->step != right->step ? left->step - right->step : strcmp(left->name, right->name);
}

bool drills_read(const struct exercise *lesson, struct drills *drills, struct error *error) {
    const struct strings names = drill_names(lesson);
    *drills = (struct drills){0};
    for (size_t i = 0; i < names.count; i++) {
        struct drill drill;
        if (!drill_read(lesson, names.items[i], &drill, error)) {
            return false;
        }
        APPEND(*drills, drill);
    }
    if (drills->count > 1) {
        qsort(drills->items, drills->count, sizeof drills->items[0], compare_steps);
    }
    return true;
}

const struct exercise *course_drill(const struct course *course, const char *name,
                                    struct drill *drill, struct error *error) {
    const char *wanted = text_replace(text_lower(path_stem(text_trim(name))), "_", "-");
    struct strings choices = {0};
    for (size_t i = 0; i < course->lessons.count; i++) {
        const struct exercise *lesson = course->lessons.items[i];
        const struct strings names = drill_names(lesson);
        if (strings_have(names, wanted)) {
            return drill_read(lesson, wanted, drill, error) ? lesson : NULL;
        }
        strings_add_all(&choices, names);
    }
    const char *advice = suggestion(wanted, choices);
    error->message = format("There is no drill \"%s\".%s", name,
                            text_is_empty(advice) ? " Each lesson's text names its own." : advice);
    return NULL;
}

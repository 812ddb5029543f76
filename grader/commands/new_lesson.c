// make new-lesson: a small working lesson, to be grown into a real one.
#include <ctype.h>
#include <limits.h>
#include <stdio.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/template.h"
#include "commands/commands.h"
#include "course/lesson.h"

// Its files end in .in, so that nothing takes them for C or for pages.
static const char TEMPLATE[] = "grader/author/template";
static const char MORE_LESSONS[] =
    "\n### More lessons\n\n| | Lesson | Teaches | You write | Builds on |\n"
    "|---|---|---|---|---|\n";

static bool name_lesson(const struct course *course, const char *name, struct exercise *lesson,
                        struct error *error) {
    struct strings parts;
    if (name == NULL || !pattern_match("^(([0-9]{2,})-)?" SLUG_PATTERN "$", name, &parts)) {
        return fail(error, "Give NAME a slug of small letters, digits and hyphens: NAME=dice-game");
    }
    int number = course->lessons.items[course->lessons.count - 1]->number + 1;
    text_to_int(parts.items[2], 0, INT_MAX - 1, &number);
    *lesson = (struct exercise){0};
    lesson_name(lesson, number, parts.items[3]);
    for (size_t i = 0; i < course->lessons.count; i++) {
        const struct exercise *other = course->lessons.items[i];
        if (other->number == lesson->number || text_equal(other->id, lesson->id)) {
            return fail(error, "There is a lesson %s already.", other->folder);
        }
    }
    char *title = format("%s", text_replace(lesson->id, "-", " "));
    title[0] = (char)toupper((unsigned char)title[0]);
    lesson->title = title;
    for (enum exercise_folder folder = FOLDER_STARTER; folder < FOLDER_COUNT; folder++) {
        if (is_folder(lesson->folders[folder])) {
            return fail(error, "%s is in the way.", lesson->folders[folder]);
        }
    }
    return true;
}

// In the template, tests/test_NAME.c.in becomes tests/29-dice-game/test_dice_game.c.
static bool copy_template(const struct exercise *lesson, struct error *error) {
    const char *stem = path_stem(lesson->source_name);
    const struct strings values =
        STRINGS("folder", lesson->folder, "number", format("%02d", lesson->number), "title",
                lesson->title, "stem", stem, "STEM", text_upper(stem));
    const struct strings names = folder_files(TEMPLATE);
    for (size_t i = 0; i < names.count; i++) {
        struct strings parts;
        const char *text = file_read_text(path_join(TEMPLATE, names.items[i]), error);
        if (text == NULL || !pattern_match("^([a-z]+)/(.*)\\.in$", names.items[i], &parts)) {
            return text != NULL && fail(error, "%s/%s is stray.", TEMPLATE, names.items[i]);
        }
        const char *path = format("%s/%s/%s", parts.items[1], lesson->folder,
                                  text_replace(parts.items[2], "NAME", stem));
        printf("Writing %s\n", path);
        if (!file_write_text(path, template_fill(text, values), error)) {
            return false;
        }
    }
    return true;
}

static bool add_to_map(const struct exercise *lesson, struct error *error) {
    const char *map = file_read_text("COURSE.md", error);
    if (map == NULL) {
        return false;
    }
    const char *row = format("| %02d | [%s](%s) | | | |\n", lesson->number, lesson->title,
                             exercise_path(lesson, FOLDER_TEXT, "README.md"));
    const bool has_table = text_has(map, MORE_LESSONS) && text_ends(map, "|\n");
    return file_write_text("COURSE.md", format("%s%s%s", map, has_table ? "" : MORE_LESSONS, row),
                           error);
}

bool command_new_lesson(struct session *session, struct error *error) {
    struct exercise lesson;
    if (!name_lesson(&session->course, session_value(session, "NAME"), &lesson, error) ||
        !copy_template(&lesson, error) || !add_to_map(&lesson, error) ||
        !course_read(&session->course, error)) {
        return false;
    }
    APPEND(session->variables, format("LESSONS=%s", lesson.id));
    if (!command_starters(session, error)) {
        return false;
    }
    printf("\nIt has a row in COURSE.md, and works as it is: make test LESSON=%02d\n"
           "docs/writing-lessons.md says how to make it yours.\n",
           lesson.number);
    return true;
}

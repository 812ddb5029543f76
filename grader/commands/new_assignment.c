// make new-assignment: a small working assignment, to be made the instructor's own.
#include <stdio.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/template.h"
#include "commands/commands.h"
#include "course/assignment.h"
#include "course/lesson.h"

// Its files end in .in, so that nothing takes them for C or for pages.
static const char TEMPLATE[] = "grader/author/assignment-template";

static bool check_name(const struct course *course, const char *name, struct error *error) {
    if (name == NULL || !pattern_match("^" SLUG_PATTERN "$", name, NULL)) {
        return fail(error, "Give NAME small letters, digits and hyphens: NAME=lab-3");
    }
    if (assignment_named(name) != NULL || exercises_find(course->lessons, name) != NULL) {
        return fail(error, "There is a lesson or an assignment called %s already.", name);
    }
    const char *starter = path_join("starter", name);
    return !is_folder(starter) || fail(error, "%s is in the way.", starter);
}

bool command_new_assignment(struct session *session, struct error *error) {
    const char *name = session_value(session, "NAME");
    if (!check_name(&session->course, name, error)) {
        return false;
    }
    const struct strings files = folder_files(TEMPLATE);
    for (size_t i = 0; i < files.count; i++) {
        const char *text = file_read_text(path_join(TEMPLATE, files.items[i]), error);
        const char *folder = text_replace(
            format("%s/%s/%s", ASSIGNMENTS, name, path_folder(files.items[i])), "/.", "");
        const char *path = path_join(folder, path_stem(files.items[i]));
        printf("Writing %s\n", path);
        if (text == NULL ||
            !file_write_text(path, template_fill(text, STRINGS("name", name)), error)) {
            return false;
        }
    }
    APPEND(session->variables, format("LESSONS=%s", name));
    if (!command_starters(session, error)) {
        return false;
    }
    printf(
        "\nIt works as it is: make test LESSON=%s\ndocs/assignments.md says how to make it yours.\n",
        name);
    return true;
}

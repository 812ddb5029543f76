// make demo: makes up a small class, as Canvas would hand it over, and grades it.
// The students' faults are the lessons' own named mistakes.
#include <stdio.h>

#include "author/mistakes.h"
#include "base/file.h"
#include "base/folder.h"
#include "commands/commands.h"
#include "report/zip.h"

enum {
    FIRST_ID = 101,
    FIRST_ATTACHMENT = 9001,
    LESSONS_SHOWN = 3
};

static const char FOLDER[] = "build/demo";
static const char PREFERRED_LESSONS[] = "knight-mask,knight-jump,compaction";

enum habit {
    CAREFUL,
    MISTAKEN,
    UNTIDY,
    ON_WINDOWS,
    NO_SEMICOLON,
    GIVES_UP,
    ABSENT
};

static const struct pupil {
    const char *name;
    enum habit habit;
    bool is_late;
    bool is_enrolled;
} PUPILS[] = {
    {"Example, Ada", CAREFUL, false, true},       {"Sample, Bo", MISTAKEN, false, true},
    {"Madeup, Chloé", MISTAKEN, true, true},      {"Placeholder, Dev", UNTIDY, false, true},
    {"Fictional, Eun", ON_WINDOWS, false, true},  {"Pretend, Femi", MISTAKEN, false, true},
    {"Imaginary, Gus", NO_SEMICOLON, true, true}, {"Invented, Hana", GIVES_UP, false, true},
    {"Notreal, Ivo", ABSENT, false, true},        {"Specimen, Jo", MISTAKEN, false, true},
    {"Unlisted, Kit", CAREFUL, false, false},
};

static const char *with_mistake(const struct exercise *lesson, const char *solution, size_t which,
                                struct error *error) {
    struct cards mistakes;
    if (!mistakes_read(lesson, &mistakes, error)) {
        return NULL;
    }
    return mistakes.count == 0
               ? solution
               : mistake_apply(&mistakes.items[which % mistakes.count], solution, error);
}

static const char *pupils_source(size_t pupil, const struct exercise *lesson, size_t position,
                                 struct error *error) {
    const char *solution = exercise_solution(lesson, error);
    if (solution == NULL) {
        return NULL;
    }
    switch (PUPILS[pupil].habit) {
    case MISTAKEN:
        return (pupil + position) % LESSONS_SHOWN == 0
                   ? solution
                   : with_mistake(lesson, solution, pupil, error);
    case UNTIDY:
        return text_replace(solution, "    ", "  ");
    case ON_WINDOWS:
        return format("\xEF\xBB\xBF%s", text_replace(solution, "\n", "\r\n"));
    case NO_SEMICOLON:
        return position == 0 ? text_replace(solution, ";\n}", "\n}") : solution;
    case GIVES_UP:
        return position == 0 ? solution : exercise_skeleton(lesson, error);
    default:
        return solution;
    }
}

static bool hand_in(size_t index, struct exercises lessons, struct zip_entries *download,
                    struct error *error) {
    const struct pupil *pupil = &PUPILS[index];
    for (size_t i = 0; i < lessons.count && pupil->habit != ABSENT; i++) {
        const char *name =
            format("%s%s_%zu_%zu_%s", text_lower(text_replace(pupil->name, ", ", "")),
                   pupil->is_late ? "_LATE" : "", FIRST_ID + index,
                   FIRST_ATTACHMENT + download->count, lessons.items[i]->source_name);
        const char *path = format("%s/files/%s", FOLDER, name);
        const char *source = pupils_source(index, lessons.items[i], i, error);
        if (source == NULL || !file_write_text(path, source, error)) {
            return false;
        }
        APPEND(*download, (struct zip_entry){name, path});
    }
    return true;
}

static bool make_class(struct exercises lessons, struct error *error) {
    struct zip_entries download = {0};
    struct buffer roster = {0};
    buffer_add(&roster, "Student,ID,SIS User ID,SIS Login ID,Section,Homework (1)\n"
                        "    Points Possible,,,,,100\n");
    for (size_t i = 0; i < COUNT(PUPILS); i++) {
        if (PUPILS[i].is_enrolled) {
            buffer_printf(&roster, "\"%s\",%zu,,,Demo,\n", PUPILS[i].name, FIRST_ID + i);
        }
        if (!hand_in(i, lessons, &download, error)) {
            return false;
        }
    }
    const bool is_made = zip_write(path_join(FOLDER, "submissions.zip"), download, error) &&
                         file_write_text(path_join(FOLDER, "gradebook.csv"), roster.data, error);
    tree_remove(path_join(FOLDER, "files"));
    return is_made;
}

bool command_demo(struct session *session, struct error *error) {
    const char *list = session_value(session, "LESSONS");
    struct exercises lessons;
    if (!course_select(&session->course, list != NULL ? list : PREFERRED_LESSONS, &lessons,
                       error) ||
        !make_class(lessons, error)) {
        return false;
    }
    struct strings variables = STRINGS(
        format("CLASS=%s/submissions.zip", FOLDER), format("ROSTER=%s/gradebook.csv", FOLDER),
        format("LESSONS=%s", strings_join(exercises_ids(lessons), ",")),
        format("OUT=%s/reports", FOLDER));
    printf("A class of made-up students is in %s. Grading it, as you would with:\n\n"
           "  make grade %s\n\n",
           FOLDER, strings_join(variables, " \\\n             "));
    strings_add_all(&variables, session->variables);
    session->variables = variables;
    return command_grade(session, error);
}

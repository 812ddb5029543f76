#include "author/demo_class.h"

#include <time.h>

#include "author/mistakes.h"
#include "base/file.h"
#include "base/folder.h"
#include "report/zip.h"

enum {
    FIRST_ID = 101,
    FIRST_ATTACHMENT = 9001,
    LESSONS_SHOWN = 3,
    FIRST_MONDAY = 1789344000, // 2026-09-14
    SECONDS_A_WEEK = 7 * 24 * 60 * 60
};

static const char TERM_RULES[] = "# A made-up term. docs/term.md describes every setting.\n"
                                 "[term]\n"
                                 "format = 1\n"
                                 "late_percent_per_day = 10\n"
                                 "late_days_most = 3\n";

static const char ADJUSTMENTS[] = "student,section,due,score,add,comment\n"
                                  "103,week-1,2026-09-16 23:59,,,Extension agreed\n"
                                  "107,week-1,,85,,Only a semicolon was missing\n"
                                  "109,week-1,,EX,,Joined late\n";

enum habit {
    CAREFUL,
    MISTAKEN,
    UNTIDY,
    ON_WINDOWS,
    NO_SEMICOLON,
    GIVES_UP,
    DROPS_OUT,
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
    {"Notreal, Ivo", ABSENT, false, true},        {"Specimen, Jo", DROPS_OUT, false, true},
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
    case DROPS_OUT:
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

// What is handed in at one time: some of the lessons, which begin at place `first` among all.
struct batch_of_work {
    struct exercises lessons;
    size_t first;
    const char *folder; // for the files, until they are packed
    struct zip_entries entries;
};

static bool hand_in(size_t index, struct batch_of_work *work, struct error *error) {
    const struct pupil *pupil = &PUPILS[index];
    if (pupil->habit == ABSENT || (pupil->habit == DROPS_OUT && work->first > 0)) {
        return true;
    }
    for (size_t i = 0; i < work->lessons.count; i++) {
        const struct exercise *lesson = work->lessons.items[i];
        const char *name =
            format("%s%s_%zu_%zu_%s", text_lower(text_replace(pupil->name, ", ", "")),
                   pupil->is_late ? "_LATE" : "", FIRST_ID + index,
                   FIRST_ATTACHMENT + work->entries.count, lesson->source_name);
        const char *path = path_join(work->folder, name);
        const char *source = pupils_source(index, lesson, work->first + i, error);
        if (source == NULL || !file_write_text(path, source, error)) {
            return false;
        }
        APPEND(work->entries, (struct zip_entry){name, path});
    }
    return true;
}

static bool write_download(const char *path, struct exercises lessons, size_t first,
                           struct error *error) {
    struct batch_of_work work = {
        .lessons = lessons, .first = first, .folder = path_join(path_folder(path), "files")};
    bool is_made = true;
    for (size_t i = 0; i < COUNT(PUPILS) && is_made; i++) {
        is_made = hand_in(i, &work, error);
    }
    is_made = is_made && zip_write(path, work.entries, error);
    tree_remove(work.folder);
    return is_made;
}

static const char *roster_text(void) {
    struct buffer roster = {0};
    buffer_add(&roster, "Student,ID,SIS User ID,SIS Login ID,Section,Homework (1)\n"
                        "    Points Possible,,,,,100\n");
    for (size_t i = 0; i < COUNT(PUPILS); i++) {
        if (PUPILS[i].is_enrolled) {
            buffer_printf(&roster, "\"%s\",%zu,,,Demo,\n", PUPILS[i].name, FIRST_ID + i);
        }
    }
    return roster.data;
}

bool demo_write_class(const char *folder, struct exercises lessons, struct error *error) {
    return write_download(path_join(folder, "submissions.zip"), lessons, 0, error) &&
           file_write_text(path_join(folder, "gradebook.csv"), roster_text(), error);
}

static const char *monday_of_week(size_t week) {
    const time_t instant = FIRST_MONDAY + (time_t)week * SECONDS_A_WEEK;
    const struct tm *date = gmtime(&instant);
    char text[sizeof "2026-09-14"];
    strftime(text, sizeof text, "%F", date);
    return format("%s", text);
}

bool demo_write_term(const char *folder, struct exercises lessons, struct error *error) {
    struct buffer rules = {0};
    buffer_add(&rules, TERM_RULES);
    for (size_t i = 0; i < lessons.count; i++) {
        struct exercises one = {0};
        APPEND(one, lessons.items[i]);
        buffer_printf(&rules, "\n[week-%zu]\nlessons = %s\ndue = %s 23:59\nweight = 10\n", i + 1,
                      lessons.items[i]->id, monday_of_week(i));
        if (!write_download(format("%s/week-%zu.zip", folder, i + 1), one, i, error)) {
            return false;
        }
    }
    return file_write_text(path_join(folder, "term.ini"), rules.data, error) &&
           file_write_text(path_join(folder, "roster.csv"), roster_text(), error) &&
           file_write_text(path_join(folder, "adjustments.csv"), ADJUSTMENTS, error);
}

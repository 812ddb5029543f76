// make submit: one zip to hand in, and the score that it will get.
#include <stdio.h>

#include "base/file.h"
#include "commands/commands.h"
#include "commands/grading.h"
#include "commands/learner.h"
#include "commands/notices.h"
#include "report/tables.h"
#include "report/terminal.h"
#include "report/zip.h"

static const char SUBMISSION[] = "submission.zip";

static void warn_of_zeros(const struct grades *grades) {
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct exercise *exercise = grades->exercises.items[i];
        const enum status status = grades->students.items[0].marks[i].status;
        const char *trouble =
            status == STATUS_COMPILE_ERROR ? "DOES NOT COMPILE" : "CANNOT BE GRADED";
        if (status == STATUS_COMPILE_ERROR || status == STATUS_REJECTED ||
            status == STATUS_MISSING) {
            printf("\n%s\n",
                   inked(INK_RED, format("!!! WARNING: %s %s, AND WILL SCORE 0.\n"
                                         "!!! To see why: make check LESSON=%s",
                                         exercise->source_name != NULL ? exercise->source_name
                                                                       : exercise->id,
                                         trouble, exercise_short_name(exercise))));
        }
    }
}

static bool pack(const struct session *session, const struct grades *grades, struct error *error) {
    struct zip_entries entries = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct choice choice = choice_of_folder(grades->exercises.items[i], FOLDER_STARTER);
        if (choice.stored != NULL && choice.files.count == 0) {
            APPEND(entries, (struct zip_entry){choice.origin, choice.origin});
        }
        for (size_t j = 0; j < choice.files.count; j++) {
            APPEND(entries,
                   (struct zip_entry){choice.files.items[j].origin, choice.files.items[j].origin});
        }
    }
    if (!zip_write(SUBMISSION, entries, error)) {
        return false;
    }
    printf("%s\nHand in %s. It holds %s.\nYour instructor may have more tests than you do.\n",
           learner_table(grades), inked(INK_CYAN, SUBMISSION), counted(entries.count, "file"));
    warn_of_zeros(grades);
    print_notices(session, grades->exercises);
    return true;
}

bool command_submit(struct session *session, struct error *error) {
    struct exercises chosen;
    if (!session_exercises(session, &chosen, error)) {
        return false;
    }
    const bool is_named = session_value(session, "LESSONS") || session_value(session, "LESSON");
    struct exercises exercises = {0};
    for (size_t i = 0; i < chosen.count; i++) {
        if (is_named || learner_has_started(chosen.items[i])) {
            APPEND(exercises, chosen.items[i]);
        }
    }
    session->is_rehearsal = true;
    return exercises.count == 0
               ? fail(error, "There is nothing to hand in yet. `make` shows where to start.")
               : grade_with(session, exercises, pack, error);
}

// What the steps of an update share. update.c puts them in order.
#ifndef AUTHOR_UPDATE_STEPS_H
#define AUTHOR_UPDATE_STEPS_H

#include "author/manifest.h"
#include "author/update_report.h"

// A handout of the first release has no manifest, and nor has the whole course.
struct update {
    const char *from; // NULL if the new files are in place already
    struct strings arriving; // their paths
    bool has_incoming;
    struct manifest incoming; // the new handout's
    bool has_installed;
    struct manifest installed; // this copy's, if it lists all that the copy was given
    struct manifest shipped; // every version of a file that is known not to be the student's
    struct strings kept; // folders of exercises that stay, though the handout lacks them
    struct update_report *report;
};

// update_files.c

// Whether the file is just as some handout gave it.
bool update_is_as_shipped(const struct update *update, const char *path);

// Both back the file up first, unless it `is_disposable`.
bool update_write(struct update *update, const char *path, bool is_disposable, struct error *error);
bool update_remove(struct update *update, const char *path, bool is_disposable,
                   struct error *error);

// Removes the folders above `path` that are empty.
void remove_empty_parents(const char *path);

// update_exercises.c

// "lessons/23-knight-jump" for any of that lesson's files, "assignments/x" for
// any of that assignment's, and NULL for a file of no exercise.
const char *owning_exercise(const char *path);

// The folder of the arriving lesson with the same slug as this one, or NULL.
const char *update_successor(const struct update *update, const char *lesson_folder);

void update_choose_kept(struct update *update);
bool update_keeps(const struct update *update, const char *path);

// The files outside starter/ that no longer belong.
struct strings update_stale_files(const struct update *update);

// update_work.c

// Does all that is to be done in starter/.
bool update_work(struct update *update, struct error *error);

#endif

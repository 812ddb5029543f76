// Notices that the learner has saved a file.
//
// It looks at their files again and again instead of asking the system for
// news of them. That is cheap, and it works whichever way an editor saves, and
// in folders that send no news at all, such as Windows drives under WSL.
#ifndef COMMANDS_WATCHED_FILES_H
#define COMMANDS_WATCHED_FILES_H

#include "commands/last_save.h"

struct watched_files;

// Starts from the files as they are now.
struct watched_files *watch_files(struct exercises lessons);

// Whether a lesson's file has changed since the last look, and then its index.
bool find_lesson_save(struct watched_files *files, size_t *index);

// The drill that was saved since the last look. Its name is NULL if none was.
struct save find_drill_save(struct watched_files *files);

#endif

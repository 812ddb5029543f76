// Notices that the learner has saved a file.
//
// What counts is a look at the files, which works whichever way an editor saves.
// News from the system only says when a look is worth taking.
#ifndef COMMANDS_WATCHED_FILES_H
#define COMMANDS_WATCHED_FILES_H

#include "commands/last_save.h"

enum {
    LOOK_EVERY_MS = 250 // for folders that send no news
};

struct watched_files;

// Starts from the files as they are now.
struct watched_files *watch_files(struct exercises lessons);

// A descriptor that can be read when there is news.
int watched_files_news(const struct watched_files *files);

// Whether there is news, or it is time to look anyway. If so, the caller must look.
bool is_time_to_look(struct watched_files *files);

// Whether a lesson's file has changed since the last look, and then its index.
bool find_lesson_save(struct watched_files *files, size_t *index);

// The drill that was saved since the last look. Its name is NULL if none was.
struct save find_drill_save(struct watched_files *files);

#endif

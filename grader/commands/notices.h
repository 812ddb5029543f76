// Warnings that a score on this machine may not be the whole story.
#ifndef COMMANDS_NOTICES_H
#define COMMANDS_NOTICES_H

#include "commands/session.h"

// Which of the files that judge these exercises have been changed, and how to
// restore them, in lines that fit the screen. NULL if none has.
const char *notice_of_edits(struct exercises exercises);

// Prints that, and the remarks on each exercise's answer in starter/.
void print_notices(const struct session *session, struct exercises exercises);

#endif

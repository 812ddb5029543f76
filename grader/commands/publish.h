// Writing the reports of one download.
#ifndef COMMANDS_PUBLISH_H
#define COMMANDS_PUBLISH_H

#include "base/outbox.h"
#include "classroom/gradebook.h"
#include "commands/grading.h"

// Writes them into `folder`, which lies in an outbox's draft, and adds a line
// about each to `written`. With no `gradebook`, only those for one learner.
bool reports_write(const struct grading *grading, const struct grades *grades,
                   const struct gradebook *gradebook, const char *folder, struct strings *written,
                   struct error *error);

// Where the files that were in the way have gone; "" if there were none.
const char *backup_notice(const struct outbox *outbox);

// False, with the cure, if anyone could not be graded.
bool all_were_graded(const struct grades *grades, struct error *error);

#endif

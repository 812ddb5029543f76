// A folder of reports, which each run replaces whole.
//
// The run writes into a draft folder, and then delivers it. An inventory in the
// folder tells what the last run wrote. That goes, if it is unchanged and about
// the same subject or a fleeting one. Anything else stays where it is or, if it is
// in the way, is copied into backups/ first.
//
// A folder that holds only reports is swapped in one step, so that even
// `kill -9` leaves all of the old or all of the new. Among other people's files
// the reports are replaced one at a time, each whole.
#ifndef BASE_OUTBOX_H
#define BASE_OUTBOX_H

#include "base/error.h"

struct outbox {
    // Set by the caller.
    const char *folder;
    const char *subject; // what the reports are about
    const char *fleeting_subject; // reports on it are not worth a backup; may be NULL
    struct strings inputs; // files that the run read: never taken for its own

    const char *draft; // set by outbox_open: the folder to write into

    // Set by outbox_deliver.
    struct strings saved; // the files of which a backup was made...
    const char *backup; // ...and where
};

bool outbox_open(struct outbox *outbox, struct error *error);
bool outbox_deliver(struct outbox *outbox, struct error *error);

// Removes the draft. Call it once the outbox is open, whatever has happened since.
void outbox_close(const struct outbox *outbox);

#endif

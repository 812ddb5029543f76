// What an update has done, even if it then failed.
#ifndef AUTHOR_UPDATE_REPORT_H
#define AUTHOR_UPDATE_REPORT_H

#include "base/text.h"

struct moved_folder {
    const char *from;
    const char *to;
};

struct update_report {
    size_t written;
    size_t removed;
    LIST(struct moved_folder) moved; // in starter/
    struct strings outdated; // work whose skeleton has changed since it was begun
    struct strings backed_up;
    const char *backup_folder; // NULL until there is a backup
};

#endif

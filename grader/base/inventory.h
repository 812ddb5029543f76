// A hidden file in a folder of reports, which lists them with their digests.
#ifndef BASE_INVENTORY_H
#define BASE_INVENTORY_H

#include "base/error.h"

#define INVENTORY_FILE ".grader-inventory.json"

struct inventory {
    const char *subject; // NULL if the folder has no inventory that can be read
    struct strings paths;
    struct strings digests;
};

enum standing {
    STANDING_UNLISTED,
    STANDING_CHANGED,
    STANDING_AS_WRITTEN
};

// Lists all that is in the folder now.
bool inventory_write(const char *folder, const char *subject, struct error *error);

struct inventory inventory_read(const char *folder);

// `path` is relative to the folder.
enum standing inventory_standing(const struct inventory *inventory, const char *folder,
                                 const char *path);

#endif

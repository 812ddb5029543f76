// Keeps the cache from growing for ever. A shelf is the folder of one kind of
// entry, and an entry's time of modification is when it was last used.
#ifndef CHECK_CACHE_SHELF_H
#define CHECK_CACHE_SHELF_H

#include "base/error.h"

enum {
    SHELF_MB = 200,
    SHELF_DAYS = 60
};

void shelf_note_use(const char *entry);

// Readies the shelf for a new entry. At most once an hour it throws away those
// unused for SHELF_DAYS, and then the least lately used, down to SHELF_MB. An
// entry used in the last hour always stays: another grader may be running it.
bool shelf_make_room(const char *shelf, struct error *error);

#endif

// A full disk makes correct code fail, and one mounted noexec runs none.
#ifndef CHECK_DISK_H
#define CHECK_DISK_H

#include "check/workshop.h"

// Fails, with the cure, unless the workshop's folder and the cache may hold
// programs, and the folder has room for all that a test may write.
bool disk_is_fit(const struct workshop *workshop, struct error *error);

#endif

// Tells whether a folder in the cache still holds what was put there.
#ifndef CHECK_CACHE_SEAL_H
#define CHECK_CACHE_SEAL_H

#include "base/error.h"

bool seal_write(const char *folder, struct error *error);

// False if a file has been changed or lost, or there is no such folder.
bool seal_holds(const char *folder);

#endif

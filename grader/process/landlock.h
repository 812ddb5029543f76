// The sandbox for machines without user namespaces: Landlock decides which
// files can be opened, and a seccomp filter refuses what Landlock cannot see.
#ifndef PROCESS_LANDLOCK_H
#define PROCESS_LANDLOCK_H

#include "base/error.h"

// Each confines this process, and all that it starts, for good.
bool landlock_confine(struct strings readable, struct strings hidden, const char *folder,
                      struct error *error);
bool seccomp_confine(struct error *error);

#endif

// Private temporary folders. A folder's name holds its maker's process id, so
// those left by a grader that was killed outright can be found and removed.
#ifndef BASE_SCRATCH_H
#define BASE_SCRATCH_H

#include "base/error.h"

// An absolute path, or NULL. The caller removes it with tree_remove.
const char *scratch_make(struct error *error);

// Removes the scratch folders of processes that no longer exist.
void scratch_sweep(void);

#endif

// Keeps track of child processes. The grader asks the kernel to adopt its
// orphaned descendants, so any child that it did not start itself is a stray
// left by a command, even one that has fled to a session of its own.
#ifndef PROCESS_CHILDREN_H
#define PROCESS_CHILDREN_H

#include <sys/types.h>

// As fork.
pid_t children_fork(void);

// Call one of these once the child has been waited for. The second also kills
// the child's process group and all strays.
void children_forget(pid_t child);
void children_bury(pid_t child);

#endif

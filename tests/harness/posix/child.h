// Starts one of the harness's own programs, with the learner's code loaded.
#ifndef HARNESS_CHILD_H
#define HARNESS_CHILD_H

// The file of the runner that this is, which each runner defines.
extern const char THIS_RUNNER[];

// Runs `program` from the scratch folder with `arguments`, which end in NULL.
// It starts in `folder`, and `variable` ("NAME=value" or NULL) is added to its
// environment. Returns its wait status.
int run_child(const char *program, const char *const arguments[], const char *folder,
              const char *variable);

#endif

// Proves the machine before anyone's grade depends on it: a known good file
// must pass, and a known bad one must fail for the right reasons. The tiny
// lesson that they answer is in proof/.
#ifndef CHECK_PROOF_H
#define CHECK_PROOF_H

#include "check/checker.h"

bool prove_machine(const struct checker *checker, struct error *error);

// Gives the checker that sandbox, and proves it.
bool try_sandbox(struct checker *checker, enum sandbox_kind kind, struct strings hidden,
                 struct error *error);

// Gives the checker the first sandbox that passes the proof. `wanted` is NULL
// for bubblewrap or Landlock, or else a list of names. `hidden` are folders and files that the code
// must not see; the course and the home folder are added.
bool choose_sandbox(struct checker *checker, const char *wanted, struct strings hidden,
                    struct error *error);

// The same for the second pass, which a learner can do without.
bool prove_unset_pass(const struct checker *checker, struct error *error);

#endif

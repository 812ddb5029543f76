// In an exercise of functions, a `main` is the learner's own experiment. A
// mistake in it need not cost the functions their points.
#ifndef VERDICT_OWN_MAIN_H
#define VERDICT_OWN_MAIN_H

#include "verdict/verdict.h"

// The same files with spaces where `main` was, so that all else keeps its line
// and column. None if there is no main, or no telling where it ends.
struct sources without_main(struct sources files);

// `whole` is the compile error of the files, and `rest` their verdict without
// main. Gives the one that counts.
struct verdict verdict_without_main(struct verdict whole, struct verdict rest);

// The error in a main that was left out of this verdict, or NULL.
const struct diagnostic *fault_in_main(const struct verdict *verdict);

#endif

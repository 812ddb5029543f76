// clang and clang-format take longer to load than to work on a lesson's file.
// `make watch` has time before a save, so it starts one of each, and they wait.
// A spare changes no verdict: where one will not do, the tool is started as usual.
#ifndef CHECK_SPARES_H
#define CHECK_SPARES_H

#include "check/workshop.h"

struct spare {
    const char *folder; // a scratch folder, which it runs in
    struct process process;
    bool is_waiting;
};

struct spares {
    struct spare formatter; // waits for the text to format
    struct spare compiler; // waits for its options
};

// Starts `words` in a new folder. If that fails, the spare is not ready.
void spare_start(struct spare *spare, struct workshop workshop, struct strings words);

bool spare_is_ready(const struct spare *spare);

// Uses up a spare that is ready. If true, `process` must be finished.
bool spare_use(struct spare *spare, const char *input, struct process *process);

// The command of a spare compiler.
struct strings spare_compiler_words(const char *clang);

// Has one that is ready do the first of the steps. Returns those that are left,
// which after any failure is all of them.
struct steps spare_compile(struct spare *spare, struct steps steps);

// Ends those that still wait. Their folders are left for scratch_sweep.
void spares_close(struct spares *spares);

#endif

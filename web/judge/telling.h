// Verdicts and stories, as the JSON that web/src/engine/api.ts describes.
#ifndef JUDGE_TELLING_H
#define JUDGE_TELLING_H

#include "explain/story.h"
#include "results.h"

// A Report. `story` may be NULL.
const char *tell_report(struct answer answer, const struct verdict *verdict,
                        const struct story *story);

// The same, with the story that `make check` would show.
const char *tell_verdict(const struct adviser *adviser, struct answer answer,
                         const struct verdict *verdict);

// An Ending, without its status: what the results say of a program.
const char *tell_ending(const struct adviser *adviser, struct answer answer,
                        const struct results *results);

#endif

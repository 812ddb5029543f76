// Looks in the learner's own code for the cause of a failure, or for something
// worth a remark although all tests pass.
#ifndef EXPLAIN_DIAGNOSIS_H
#define EXPLAIN_DIAGNOSIS_H

#include "explain/advice.h"
#include "verdict/answer.h"

struct diagnosis {
    const struct source *file; // NULL if nothing was found
    const struct diagnostic *warning; // NULL if the compiler did not notice it
    struct advice advice;
};

// Only the functions that the `subject` may run are searched.
struct diagnosis diagnose_failure(const struct adviser *adviser, struct answer answer,
                                  const char *subject, const struct finding *finding,
                                  struct diagnostics warnings);

// A habit that happens to work here.
struct diagnosis diagnose_habit(const struct adviser *adviser, struct answer answer);

// For code that works: the first warning that is more than a guess, or NULL.
const struct diagnostic *warning_to_show(struct diagnostics warnings);

// A message without the option that turned it on.
const char *compilers_words(const struct diagnostic *diagnostic);

#endif

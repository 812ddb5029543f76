// What the reports say of a verdict, as plain text.
#ifndef REPORT_MESSAGES_H
#define REPORT_MESSAGES_H

#include "classroom/grades.h"

// The full story of a failed task. For a `student`'s eyes, a hidden test is not described.
const char *task_message(const struct grades *grades, struct answer answer,
                         const struct verdict *verdict, const struct task_verdict *task,
                         bool is_for_student);

// For a verdict with no tasks: why there are none.
const char *verdict_message(const struct grades *grades, struct answer answer,
                            const struct verdict *verdict);

// The id of the card that explains a failed task or, with no `task`, the verdict. NULL if none does.
const char *explanation_id(const struct grades *grades, struct answer answer,
                           const struct verdict *verdict, const struct task_verdict *task);

// "not started"
const char *status_words(enum status status);

#endif

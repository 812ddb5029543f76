// What a learner sees of a drill.
#ifndef REPORT_DRILL_SCREENS_H
#define REPORT_DRILL_SCREENS_H

#include "check/drill_check.h"
#include "explain/advice.h"

// How the learner stands with each of a lesson's drills, and which is in hand.
struct practice {
    const struct exercise *lesson;
    LIST(struct drill_standing) drills;
    size_t current;
};

struct drill_standing *practice_current(const struct practice *practice);

// The drill's place and title, its question, and what to do.
const char *drill_question_screen(const struct practice *practice);

// The reason for the answer if the drill is done, or else what is wrong.
const char *drill_result_screen(const struct adviser *adviser, const struct practice *practice);

// The answer, with the lines that matter marked, and the reason for it.
const char *drill_answer_screen(const struct practice *practice);

// A sentence for a lesson that has no drill left to do.
const char *drills_finished(const struct practice *practice);

// A few lines on what to do after a result that is not a pass.
const char *drill_next_steps(const struct drill_standing *standing);

#endif

// Where the learner stands with the drills. As with the lessons, it is worked
// out from their files each time.
#ifndef COMMANDS_PRACTICE_H
#define COMMANDS_PRACTICE_H

#include "commands/session.h"
#include "report/drill_screens.h"
#include "report/screens.h"

// Checks the learner's copies of a lesson's drills, if it has any. The first
// drill is in hand.
bool practice_of_lesson(const struct session *session, const struct exercise *lesson,
                        struct practice *practice, struct error *error);

// The same for the lesson that has this drill, with it in hand.
bool practice_of_drill(const struct session *session, const char *name, struct practice *practice,
                       struct error *error);

// Takes the first drill that is not done, from `start` on and then round from
// the beginning. False if all are done.
bool practice_go_on(struct practice *practice, size_t start);

// Gives the learner their copy of the drill in hand, unless they have one.
bool practice_make_copy(const struct practice *practice, struct error *error);

// Whether they have written anything in it.
bool practice_is_tried(const struct practice *practice);

// As practice_of_drill, with the copy made, for a command that will show what the
// program prints. It fails while that is still to be predicted, unless FORCE is given.
bool practice_to_run(const struct session *session, const char *name, struct practice *practice,
                     struct error *error);

// What the drill in hand comes to, and what to do then. A faulty program is run
// even if it is untouched, so that the learner can see the fault at work.
const char *practice_result(const struct session *session, const struct practice *practice);

// For each of the lessons, how many drills are done.
bool practice_survey(const struct session *session, struct exercises lessons,
                     struct drill_count **counts, struct error *error);

#endif

// Where the learner stands. It is worked out from the files in starter/ each
// time, so there is no record of progress to lose or to go stale.
#ifndef COMMANDS_LEARNER_H
#define COMMANDS_LEARNER_H

#include "commands/session.h"
#include "report/screens.h"

// A verdict on each of the lessons, in their order, with all cores at work.
bool learner_survey(const struct session *session, struct exercises exercises,
                    struct verdict **verdicts, struct error *error);

// The first lesson not yet passed, from the one at `start` on; the last, if
// all are. An optional lesson is stepped over if it is untouched and a later
// one is not.
const struct exercise *learner_first_unpassed(const struct session *session, size_t start);

// The same, from a survey of the whole course.
const struct exercise *first_unpassed(struct exercises exercises, const struct verdict verdicts[]);

// For the commands that walk through the course: if LESSON names an assignment,
// makes that the whole of the way.
bool learner_follow_assignment(struct session *session, struct error *error);

// The exercise in LESSON, or else the first not yet passed.
const struct exercise *learner_exercise(const struct session *session, struct error *error);

// The same, but if that one is untouched, the lesson before it. Whoever has
// just passed a lesson wants its debrief, or to run its program.
const struct exercise *learner_recent_exercise(const struct session *session, struct error *error);

// What to add to a suggested command to keep it on this lesson.
const char *learner_choice(const struct session *session, const struct exercise *exercise);

// Whether their file differs from the skeleton.
bool learner_has_started(const struct exercise *exercise);

// Checks the learner's file, an untouched skeleton too.
struct standing learner_standing(const struct session *session, const struct exercise *exercise);

// Writes `text` over a learner's file. What was there, if it differs, is first
// copied into backups/, and the learner is told where.
bool learner_replace(const char *path, const char *text, struct error *error);

#endif

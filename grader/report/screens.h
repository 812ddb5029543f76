// What a learner sees. Each screen fits 80 x 24.
#ifndef REPORT_SCREENS_H
#define REPORT_SCREENS_H

#include "check/work.h"
#include "explain/story.h"

// How a learner's file for one lesson is doing.
struct standing {
    struct answer answer;
    struct verdict verdict;
    bool is_untouched;
    const struct exercise *unfinished; // an earlier lesson that it needs, or NULL
    const char *edits; // lines on the course's files that have been changed, or NULL
};

struct drill_count {
    size_t done;
    size_t total;
};

// The lesson's name, how many tasks pass, and the first thing to put right.
const char *standing_screen(const struct adviser *adviser, const struct standing *standing);

// A paragraph set apart; "" for NULL.
const char *remark_on_screen(const char *remark);

// One line on what to do now. `choice` follows each command in it: "" or
// " LESSON=23".
const char *next_step(const struct standing *standing, const char *choice);

// A few lines on a lesson that has just been passed.
const char *pass_reminder(const struct exercise *exercise, const struct verdict *verdict);

// One line with a bar. `verdicts` has one for each lesson of the course.
const char *progress_line(const struct course *course, const struct verdict verdicts[]);

// That line, and every lesson, part by part, with a mark for its state and a
// count of its drills.
const char *course_map(const struct course *course, const struct verdict verdicts[],
                       const struct drill_count drills[], const struct exercise *current);

#endif

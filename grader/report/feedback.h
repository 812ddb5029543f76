// What a student is told about their work, before it is laid out as a page or as text.
#ifndef REPORT_FEEDBACK_H
#define REPORT_FEEDBACK_H

#include "classroom/grades.h"

enum tone {
    TONE_GOOD,
    TONE_BAD,
    TONE_NOTE
};

struct point {
    enum tone tone;
    const char *title;
    const char *earned; // "18 of 18", or ""
    const char *story; // or NULL
    struct strings changes; // what clang-format would do, as style_changes gives it
};

struct chapter {
    const char *heading;
    const char *earned;
    LIST(struct point) points;
    struct answer answer;
    const struct verdict *verdict;
};

struct feedback {
    const char *name;
    const char *earned;
    const char *subject; // the course and what was graded
    struct strings notes;
    LIST(struct chapter) chapters;
};

struct feedback feedback_on(const struct grades *grades, const struct paper *paper);

// All in C comments, so that it reads well under the name of a .c file.
const char *feedback_text(const struct feedback *feedback);

#endif

// Deadlines, and what it costs to miss one. All times here are by the term's own
// clocks, so a late day ends at the deadline's hour even when the clocks change.
#ifndef CLASSROOM_LATENESS_H
#define CLASSROOM_LATENESS_H

#include "intake/moments.h"

struct deadline {
    bool is_set;
    struct moment moment; // it lasts to the end of this minute
};

struct late_policy {
    double percent_per_day; // of the score earned
    int most_days; // any later earns 0
};

enum clock_source {
    CLOCK_NONE,
    CLOCK_FLAG, // the LMS says only that it was late
    CLOCK_DOWNLOAD,
    CLOCK_COMMIT,
};

struct arrival {
    enum clock_source source;
    struct moment moment; // for the last two
};

// A date alone means 23:59. The error says what is wrong, and the caller adds where.
bool deadline_read(const char *text, struct deadline *deadline, struct error *error);

// "2026-09-14 23:59"
const char *minute_text(struct moment moment);

// A day that has begun counts whole.
int days_late(struct moment handed_in, struct deadline deadline);

// The percentage of the score that is lost.
double late_penalty(struct late_policy policy, int days);

#endif

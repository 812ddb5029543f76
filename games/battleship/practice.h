// Target practice: a hidden standard fleet that does not shoot back.
#ifndef PRACTICE_H
#define PRACTICE_H

#include <stdbool.h>

#include "chart.h"

struct practice {
    struct chart chart; // what the shots so far have shown
    int shots; // how many there have been

    // The secret. Only practice.c looks at these.
    int ship_at[CHART_SIDE][CHART_SIDE];
    int cells_left[CHART_SHIPS];
};

// Hides a fleet, using rand. Every legal fleet is equally likely.
struct practice practice_new(void);

// Counts one shot, and brings the chart up to date. A shot that is off the
// board, or at a cell that is not unknown, is counted and does nothing else.
void practice_fire(struct practice *practice, struct square cell);

// Whether every ship has sunk.
bool practice_is_won(const struct practice *practice);

#endif

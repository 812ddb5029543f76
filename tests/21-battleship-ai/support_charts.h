// Charts for the tests of the computer opponent.
//
// A chart is written as its rows, with a space after each but the last:
// . unknown, - a miss, * a hit, # sunk. Cells that are left out are misses.
#ifndef SUPPORT_CHARTS_H
#define SUPPORT_CHARTS_H

#include "battleship_ai.h"

// `afloat` has a digit for each ship: "532".
struct chart chart_from(const char *rows, const char *afloat);

// Any mixture of marks and ships, with at least one unknown cell.
struct chart random_chart(void);

// Begins a case. If `aim` is not NULL, it is drawn as the learner's answer.
void try_chart(const char *name, const struct chart *chart, const struct square *aim);

void expect_chart_unchanged(const struct chart *got, const struct chart *before);

#endif

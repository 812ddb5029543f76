// Keeps a player's chart. The only hard part is to work out, from a sinking,
// which hits belonged to the ship that sank.
#include "chart.h"

// A straight line of cells.
struct run {
    struct square first;
    int down; // one of these is 1, and the other 0
    int across;
    int length;
};

struct chart chart_new(void) {
    return (struct chart){.afloat_count = CHART_SHIPS,
                          .afloat = {5, 4, 3, 3, 2}};
}

bool chart_has(const struct chart *chart, int row, int column,
               enum chart_mark mark) {
    return row >= 0 && row < CHART_SIDE && column >= 0 && column < CHART_SIDE &&
           chart->marks[row][column] == mark;
}

void chart_note_shot(struct chart *chart, struct square cell, bool is_hit) {
    chart->marks[cell.row][cell.column] = is_hit ? CHART_HIT : CHART_MISS;
}

static struct square cell_of(struct run run, int index) {
    return (struct square){run.first.row + index * run.down,
                           run.first.column + index * run.across};
}

// If the run is all hits, adds 1 to each of its cells and returns true.
static bool tally_run(const struct chart *chart, struct run run,
                      int tally[][CHART_SIDE]) {
    for (int i = 0; i < run.length; i++) {
        const struct square cell = cell_of(run, i);
        if (!chart_has(chart, cell.row, cell.column, CHART_HIT)) {
            return false;
        }
    }
    for (int i = 0; i < run.length; i++) {
        const struct square cell = cell_of(run, i);
        tally[cell.row][cell.column]++;
    }
    return true;
}

static void strike_off(struct chart *chart, int length) {
    for (int i = 0; i < chart->afloat_count; i++) {
        if (chart->afloat[i] == length) {
            chart->afloat[i] = chart->afloat[--chart->afloat_count];
            return;
        }
    }
}

// The ship lay along some run of hits through the last one. A cell is
// certainly its own if every such run covers it.
void chart_note_sinking(struct chart *chart, struct square cell, int length) {
    int tally[CHART_SIDE][CHART_SIDE] = {{0}};
    int runs = 0;
    for (int back = 0; back < length; back++) {
        const struct run down = {{cell.row - back, cell.column}, 1, 0, length};
        const struct run along = {{cell.row, cell.column - back}, 0, 1, length};
        runs += tally_run(chart, down, tally) ? 1 : 0;
        runs += tally_run(chart, along, tally) ? 1 : 0;
    }
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            if (runs > 0 && tally[row][column] == runs) {
                chart->marks[row][column] = CHART_SUNK;
            }
        }
    }
    strike_off(chart, length);
}

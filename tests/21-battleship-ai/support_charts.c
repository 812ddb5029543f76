#include "support_charts.h"

#include <string.h>

#include "harness.h"

enum {
    SHORTEST_SHIP = 2,
    LONGEST_SHIP = 5
};

// In the order of enum chart_mark.
static const char SYMBOLS[] = ".-*#";

struct chart chart_from(const char *rows, const char *afloat) {
    // What lies beyond afloat_count is a ship too, to catch a loop that goes on.
    struct chart chart = chart_new();
    chart.afloat_count = (int)strlen(afloat);
    for (int i = 0; i < chart.afloat_count; i++) {
        chart.afloat[i] = afloat[i] - '0';
    }
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            const bool is_written = *rows != ' ' && *rows != '\0';
            chart.marks[row][column] =
                is_written ? (enum chart_mark)(strchr(SYMBOLS, *rows++) - SYMBOLS) : CHART_MISS;
        }
        rows += *rows == ' ';
    }
    return chart;
}

struct chart random_chart(void) {
    struct chart chart = chart_new();
    chart.afloat_count = chance_between(1, CHART_SHIPS);
    for (int i = 0; i < chart.afloat_count; i++) {
        chart.afloat[i] = chance_between(SHORTEST_SHIP, LONGEST_SHIP);
    }
    const int cells = CHART_SIDE * CHART_SIDE;
    for (int shots = chance_between(0, cells - 1); shots > 0; shots--) {
        const int cell = chance_between(0, cells - 1);
        const int mark = chance_one_in(6) ? chance_between(CHART_HIT, CHART_SUNK) : CHART_MISS;
        chart.marks[cell / CHART_SIDE][cell % CHART_SIDE] = (enum chart_mark)mark;
    }
    return chart;
}

void try_chart(const char *name, const struct chart *chart, const struct square *aim) {
    struct grid grid = grid_make(CHART_SIDE, CHART_SIDE);
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            grid_mark(&grid, column, row, SYMBOLS[chart->marks[row][column]]);
        }
    }
    grid_legend(&grid, ".  unknown     *  hit");
    grid_legend(&grid, "-  miss        #  sunk");
    grid_legend(&grid, "afloat: %s", listed(chart->afloat, (size_t)chart->afloat_count));
    if (aim != NULL) {
        grid_mark(&grid, aim->column, aim->row, 'X');
        grid_legend(&grid, "X  your aim: row %d, column %d", aim->row, aim->column);
    }
    trying("%s", name);
    grid_show(&grid);
}

void expect_chart_unchanged(const struct chart *got, const struct chart *before) {
    expect_that(memcmp(got, before, sizeof *got) == 0,
                "The chart has changed. This function must only look at it.");
}

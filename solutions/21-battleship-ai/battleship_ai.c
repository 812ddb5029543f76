// Lesson 21: a computer opponent. battleship_ai.h has the promises.
#include "battleship_ai.h"

#include "battleship_fleet.h"

// BEGIN GAP aim_at_random aim_near_hits aim_with_parity aim_by_weight
//| // TODO: helpers that several strategies share can go here.
// The cells that a strategy would be content with.
struct shortlist {
    int count;
    struct square cells[CHART_SIDE * CHART_SIDE];
};

static void add_cell(struct shortlist *list, int row, int column) {
    struct square cell = {row, column};
    list->cells[list->count] = cell;
    list->count++;
}

// The list must not be empty.
static struct square pick_from(const struct shortlist *list) {
    return list->cells[random_below(list->count)];
}

static struct shortlist unknown_cells(const struct chart *chart) {
    struct shortlist list = {0};
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            if (chart->marks[row][column] == CHART_UNKNOWN) {
                add_cell(&list, row, column);
            }
        }
    }
    return list;
}
// END GAP

struct square aim_at_random(const struct chart *chart) {
    // BEGIN GAP aim_at_random
    //| // TODO: return one of the unknown cells, at random.
    //| struct square nowhere = {-1, -1};
    //| return nowhere;
    struct shortlist unknown = unknown_cells(chart);
    return pick_from(&unknown);
    // END GAP
}

// BEGIN GAP aim_near_hits aim_with_parity
//| // TODO: a helper that finds the targets will serve two strategies.
static bool is_beside_a_hit(const struct chart *chart, struct square cell) {
    return chart_has(chart, cell.row - 1, cell.column, CHART_HIT) ||
           chart_has(chart, cell.row + 1, cell.column, CHART_HIT) ||
           chart_has(chart, cell.row, cell.column - 1, CHART_HIT) ||
           chart_has(chart, cell.row, cell.column + 1, CHART_HIT);
}

static struct shortlist target_cells(const struct chart *chart) {
    struct shortlist unknown = unknown_cells(chart);
    struct shortlist targets = {0};
    for (int i = 0; i < unknown.count; i++) {
        struct square cell = unknown.cells[i];
        if (is_beside_a_hit(chart, cell)) {
            add_cell(&targets, cell.row, cell.column);
        }
    }
    return targets;
}
// END GAP

struct square aim_near_hits(const struct chart *chart) {
    // BEGIN GAP aim_near_hits
    //| // TODO: return a target if there is one, or else a random cell.
    //| struct square nowhere = {-1, -1};
    //| return nowhere;
    struct shortlist targets = target_cells(chart);
    return targets.count > 0 ? pick_from(&targets) : aim_at_random(chart);
    // END GAP
}

double mean_shots(enum strategy strategy, struct practice games[], int count) {
    // BEGIN GAP mean_shots
    //| // TODO: play every game to its end, and return the mean of their shots.
    //| return 0.0;
    double total = 0;
    for (int i = 0; i < count; i++) {
        struct practice *game = &games[i];
        while (!practice_is_won(game)) {
            practice_fire(game, aim_using(strategy, &game->chart));
        }
        total += game->shots;
    }
    return total / count;
    // END GAP
}

// BEGIN GAP aim_with_parity
//| // TODO: a helper that finds the even cells can go here.
static struct shortlist even_cells(const struct chart *chart) {
    struct shortlist unknown = unknown_cells(chart);
    struct shortlist even = {0};
    for (int i = 0; i < unknown.count; i++) {
        struct square cell = unknown.cells[i];
        if ((cell.row + cell.column) % 2 == 0) {
            add_cell(&even, cell.row, cell.column);
        }
    }
    return even;
}
// END GAP

struct square aim_with_parity(const struct chart *chart) {
    // BEGIN GAP aim_with_parity
    //| // TODO: return a target, or else an even cell, or else any cell.
    //| struct square nowhere = {-1, -1};
    //| return nowhere;
    struct shortlist list = target_cells(chart);
    if (list.count == 0) {
        list = even_cells(chart);
    }
    return list.count > 0 ? pick_from(&list) : aim_at_random(chart);
    // END GAP
}

// BEGIN GAP weigh_cells
//| // TODO: helpers that deal with a single berth can go here.
// A line of cells on the board. It starts at (row, column), and each step adds
// `down` to the row and `across` to the column.
struct line {
    int row;
    int column;
    int down;
    int across;
    int length;
};

// A line that is no berth is worth 0.
static int worth_of(const struct chart *chart, struct line line) {
    int worth = 1;
    for (int i = 0; i < line.length; i++) {
        int row = line.row + i * line.down;
        int column = line.column + i * line.across;
        if (chart->marks[row][column] == CHART_HIT) {
            worth *= HIT_FACTOR;
        } else if (chart->marks[row][column] != CHART_UNKNOWN) {
            return 0;
        }
    }
    return worth;
}

static void add_line(const struct chart *chart, struct line line,
                     int weights[][CHART_SIDE]) {
    int worth = worth_of(chart, line);
    for (int i = 0; i < line.length; i++) {
        int row = line.row + i * line.down;
        int column = line.column + i * line.across;
        if (chart->marks[row][column] == CHART_UNKNOWN) {
            weights[row][column] += worth;
        }
    }
}

// A lane is a row for a ship that lies across, and a column for one that lies
// down. The ship slides along it for as long as its far end is on the board.
static void add_ship(const struct chart *chart, int length,
                     int weights[][CHART_SIDE]) {
    for (int lane = 0; lane < CHART_SIDE; lane++) {
        for (int start = 0; start + length <= CHART_SIDE; start++) {
            struct line across = {lane, start, 0, 1, length};
            struct line down = {start, lane, 1, 0, length};
            add_line(chart, across, weights);
            add_line(chart, down, weights);
        }
    }
}
// END GAP

void weigh_cells(const struct chart *chart, int weights[][CHART_SIDE]) {
    // BEGIN GAP weigh_cells
    //| // TODO: clear the weights, then add every berth of every ship afloat.
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            weights[row][column] = 0;
        }
    }
    for (int ship = 0; ship < chart->afloat_count; ship++) {
        add_ship(chart, chart->afloat[ship], weights);
    }
    // END GAP
}

struct square aim_by_weight(const struct chart *chart) {
    // BEGIN GAP aim_by_weight
    //| // TODO: return the unknown cell with the greatest weight.
    //| struct square nowhere = {-1, -1};
    //| return nowhere;
    int weights[CHART_SIDE][CHART_SIDE];
    weigh_cells(chart, weights);

    struct shortlist unknown = unknown_cells(chart);
    struct square best = unknown.cells[0];
    for (int i = 1; i < unknown.count; i++) {
        struct square cell = unknown.cells[i];
        if (weights[cell.row][cell.column] > weights[best.row][best.column]) {
            best = cell;
        }
    }
    return best;
    // END GAP
}

struct square aim_using(enum strategy strategy, const struct chart *chart) {
    switch (strategy) {
    case STRATEGY_NEAR_HITS:
        return aim_near_hits(chart);
    case STRATEGY_PARITY:
        return aim_with_parity(chart);
    case STRATEGY_WEIGHT:
        return aim_by_weight(chart);
    default:
        return aim_at_random(chart);
    }
}

// Lesson 21 another way: no lists. Random cells are drawn until one will do,
// and each cell's weight is gathered from the berths around it.
#include "battleship_ai.h"

#include <stdlib.h>

#define DIRECTIONS 4

static const struct square STEPS[DIRECTIONS] = {
    {0, 1}, {1, 0}, {0, -1}, {-1, 0}};

static bool is_unknown(const struct chart *chart, int row, int column) {
    return chart_has(chart, row, column, CHART_UNKNOWN);
}

struct square aim_at_random(const struct chart *chart) {
    struct square cell;
    do {
        cell.row = rand() % CHART_SIDE;
        cell.column = rand() % CHART_SIDE;
    } while (!is_unknown(chart, cell.row, cell.column));
    return cell;
}

// Finds the first target in reading order of the hits.
static bool find_target(const struct chart *chart, struct square *target) {
    for (int i = 0; i < CHART_SIDE * CHART_SIDE; i++) {
        if (!chart_has(chart, i / CHART_SIDE, i % CHART_SIDE, CHART_HIT)) {
            continue;
        }
        for (int way = 0; way < DIRECTIONS; way++) {
            target->row = i / CHART_SIDE + STEPS[way].row;
            target->column = i % CHART_SIDE + STEPS[way].column;
            if (is_unknown(chart, target->row, target->column)) {
                return true;
            }
        }
    }
    return false;
}

struct square aim_near_hits(const struct chart *chart) {
    struct square target;
    return find_target(chart, &target) ? target : aim_at_random(chart);
}

static bool has_even_cell(const struct chart *chart) {
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = row % 2; column < CHART_SIDE; column += 2) {
            if (is_unknown(chart, row, column)) {
                return true;
            }
        }
    }
    return false;
}

struct square aim_with_parity(const struct chart *chart) {
    struct square cell;
    if (find_target(chart, &cell)) {
        return cell;
    }
    bool wants_even = has_even_cell(chart);
    do {
        cell = aim_at_random(chart);
    } while (wants_even && (cell.row + cell.column) % 2 != 0);
    return cell;
}

// The worth of all the berths of one ship that run this way through `cell`.
static int worth_through(const struct chart *chart, struct square cell,
                         struct square step, int length) {
    int total = 0;
    for (int first = 1 - length; first <= 0; first++) {
        int worth = 1;
        for (int i = first; i < first + length && worth > 0; i++) {
            int row = cell.row + i * step.row;
            int column = cell.column + i * step.column;
            if (!is_unknown(chart, row, column)) {
                bool is_hit = chart_has(chart, row, column, CHART_HIT);
                worth = is_hit ? worth * HIT_FACTOR : 0;
            }
        }
        total += worth;
    }
    return total;
}

static int weight_of(const struct chart *chart, struct square cell) {
    if (!is_unknown(chart, cell.row, cell.column)) {
        return 0;
    }
    int weight = 0;
    for (int ship = 0; ship < chart->afloat_count; ship++) {
        weight += worth_through(chart, cell, STEPS[0], chart->afloat[ship]);
        weight += worth_through(chart, cell, STEPS[1], chart->afloat[ship]);
    }
    return weight;
}

void weigh_cells(const struct chart *chart, int weights[][CHART_SIDE]) {
    for (int i = 0; i < CHART_SIDE * CHART_SIDE; i++) {
        struct square cell = {i / CHART_SIDE, i % CHART_SIDE};
        weights[cell.row][cell.column] = weight_of(chart, cell);
    }
}

struct square aim_by_weight(const struct chart *chart) {
    struct square best = aim_at_random(chart);
    int most = weight_of(chart, best);
    for (int i = 0; i < CHART_SIDE * CHART_SIDE; i++) {
        struct square cell = {i / CHART_SIDE, i % CHART_SIDE};
        int weight = weight_of(chart, cell);
        if (weight > most) {
            best = cell;
            most = weight;
        }
    }
    return best;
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

double mean_shots(enum strategy strategy, struct practice games[], int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        while (!practice_is_won(&games[i])) {
            practice_fire(&games[i], aim_using(strategy, &games[i].chart));
            total++;
        }
    }
    return (double)total / count;
}

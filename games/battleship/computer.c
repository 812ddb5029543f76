// The strategy never sees a board. It is given a chart, to which only the cells
// that have been shot are copied.
#include "computer.h"

#include "chart.h"

#ifdef HAVE_BATTLESHIP_AI
#include "battleship_ai.h"
#endif

static struct chart charts[PLAYERS];

static int cells_with(const struct board *board, char letter) {
    int count = 0;
    for (int i = 0; i < board->rows * board->columns; i++) {
        count += board->cells[i].ship == letter ? 1 : 0;
    }
    return count;
}

static bool has_standard_fleet(const struct board *board) {
    const struct fleet fleet = fleet_standard();
    for (int i = 0; i < fleet.kind_count; i++) {
        if (cells_with(board, fleet.kinds[i].letter) != fleet.kinds[i].length) {
            return false;
        }
    }
    const int sea = CHART_SIDE * CHART_SIDE - fleet_cells(&fleet);
    return board->rows == CHART_SIDE && board->columns == CHART_SIDE &&
           cells_with(board, NO_SHIP) == sea;
}

bool computer_understands(const struct battle *battle) {
    for (int i = 0; i < PLAYERS; i++) {
        const struct board *board = battle->players[i].board;
        if (!has_standard_fleet(board) || all_sunk(board)) {
            return false;
        }
    }
    return battle->rules.standard;
}

void computer_begin(void) {
    for (int i = 0; i < PLAYERS; i++) {
        charts[i] = chart_new();
    }
}

#ifdef HAVE_BATTLESHIP_AI

bool computer_is_available(void) {
    return true;
}

static bool is_all_charted(const struct chart *chart, const struct board *board,
                           char letter) {
    for (int i = 0; i < CHART_SIDE * CHART_SIDE; i++) {
        if (board->cells[i].ship == letter &&
            chart_has(chart, i / CHART_SIDE, i % CHART_SIDE, CHART_UNKNOWN)) {
            return false;
        }
    }
    return true;
}

// Notes what the game announces: hit or miss, and any ship that sinks.
static void note(struct chart *chart, const struct board *board,
                 struct square shot) {
    const char letter = board_cell(board, shot.row, shot.column)->ship;
    chart_note_shot(chart, shot, letter != NO_SHIP);
    if (letter != NO_SHIP && is_all_charted(chart, board, letter)) {
        chart_note_sinking(chart, shot, cells_with(board, letter));
    }
}

// In play there is one new shot to note. A saved game does not keep the order
// of its shots, so after resuming they are all noted in reading order.
static void catch_up(struct chart *chart, const struct board *board) {
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            if (board_cell(board, row, column)->shot &&
                chart_has(chart, row, column, CHART_UNKNOWN)) {
                note(chart, board, (struct square){row, column});
            }
        }
    }
}

bool computer_aims(const struct battle *battle, struct square *target) {
    static const enum strategy STRATEGIES[COMPUTER_LEVELS] = {
        STRATEGY_NEAR_HITS, STRATEGY_PARITY, STRATEGY_WEIGHT};
    const int level = battle->players[battle->turn].computer_level;
    if (level == 0) {
        return false;
    }
    struct chart *chart = &charts[battle->turn];
    catch_up(chart, battle->players[1 - battle->turn].board);
    *target = aim_using(STRATEGIES[level - 1], chart);
    return true;
}

#else

bool computer_is_available(void) {
    return false;
}

bool computer_aims(const struct battle *battle, struct square *target) {
    (void)battle;
    (void)target;
    return false;
}

#endif

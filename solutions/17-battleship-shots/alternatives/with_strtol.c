// Lesson 17 another way: indexes in place of a reader, and strtol for numbers.
#include "battleship_shots.h"

#include <ctype.h>
#include <stdlib.h>

// The index of the first character, from `i` on, that is not a space.
static size_t after_spaces(const char text[], size_t i) {
    while (isspace((unsigned char)text[i])) {
        i++;
    }
    return i;
}

enum parse_result parse_row(const char text[], const struct board *board,
                            int *row) {
    size_t i = after_spaces(text, 0);
    int letter = tolower((unsigned char)text[i]);
    if (letter < 'a' || letter > 'z' ||
        text[after_spaces(text, i + 1)] != '\0') {
        return PARSE_BAD_FORM;
    }
    if (letter - 'a' >= board->rows) {
        return PARSE_OFF_BOARD;
    }
    *row = letter - 'a';
    return PARSE_OK;
}

enum parse_result parse_column(const char text[], const struct board *board,
                               int *column) {
    // strtol would accept a sign, which the grammar does not.
    if (!isdigit((unsigned char)text[after_spaces(text, 0)])) {
        return PARSE_BAD_FORM;
    }
    // Too many digits give the largest long, which is off any board.
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end[after_spaces(end, 0)] != '\0') {
        return PARSE_BAD_FORM;
    }
    if (number < 1 || number > board->columns) {
        return PARSE_OFF_BOARD;
    }
    *column = (int)number - 1;
    return PARSE_OK;
}

enum parse_result parse_square(const char text[], const struct board *board,
                               struct square *square) {
    size_t i = after_spaces(text, 0);
    int letter = tolower((unsigned char)text[i]);
    if (letter < 'a' || letter > 'z') {
        return PARSE_BAD_FORM;
    }
    struct square found = {letter - 'a', 0};
    enum parse_result result = parse_column(&text[i + 1], board, &found.column);
    if (result != PARSE_OK) {
        return result;
    }
    if (found.row >= board->rows) {
        return PARSE_OFF_BOARD;
    }
    *square = found;
    return PARSE_OK;
}

enum shot_result board_fire(struct board *board, struct square target) {
    struct cell *cell = board_cell(board, target.row, target.column);
    struct cell before = *cell;
    cell->shot = true;
    if (before.shot) {
        return SHOT_REPEAT;
    }
    return before.ship == NO_SHIP ? SHOT_MISS : SHOT_HIT;
}

int cells_afloat(const struct board *board, char letter) {
    int count = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            const struct cell *cell = board_cell(board, row, column);
            if (cell->ship == letter && !cell->shot) {
                count++;
            }
        }
    }
    return count;
}

bool all_sunk(const struct board *board) {
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        if (cells_afloat(board, (char)letter) > 0) {
            return false;
        }
    }
    return true;
}

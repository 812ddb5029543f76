// Lesson 17: parsing shots. battleship_shots.h says what each function must do.
#include "battleship_shots.h"

#include <ctype.h>
#include <stddef.h>

// BEGIN GAP parse_row
//| // TODO: static helpers that skip spaces and take a letter can go here.
// A text, and how far into it the reading has come.
struct reader {
    const char *next;
};

static void skip_spaces(struct reader *reader) {
    while (isspace((unsigned char)*reader->next)) {
        reader->next++;
    }
}

static bool take_end(struct reader *reader) {
    skip_spaces(reader);
    return *reader->next == '\0';
}

// Stores 0 for A, 1 for B, and so on.
static bool take_letter(struct reader *reader, int *index) {
    skip_spaces(reader);
    if (!isalpha((unsigned char)*reader->next)) {
        return false;
    }
    *index = toupper((unsigned char)*reader->next) - 'A';
    reader->next++;
    return true;
}
// END GAP

enum parse_result parse_row(const char text[], const struct board *board,
                            int *row) {
    // BEGIN GAP parse_row
    //| // TODO: check the form, then the range, and only then store the row.
    //| return PARSE_BAD_FORM;
    struct reader reader = {text};
    int index;
    if (!take_letter(&reader, &index) || !take_end(&reader)) {
        return PARSE_BAD_FORM;
    }
    if (index >= board->rows) {
        return PARSE_OFF_BOARD;
    }
    *row = index;
    return PARSE_OK;
    // END GAP
}

// BEGIN GAP parse_column
//| // TODO: a static helper that takes a number can go here.
// Once a number is too large for any board it stops growing, so that no run
// of digits can overflow it.
static bool take_number(struct reader *reader, int *number) {
    skip_spaces(reader);
    if (!isdigit((unsigned char)*reader->next)) {
        return false;
    }
    *number = 0;
    while (isdigit((unsigned char)*reader->next)) {
        if (*number <= MAX_SIDE) {
            *number = *number * 10 + (*reader->next - '0');
        }
        reader->next++;
    }
    return true;
}
// END GAP

enum parse_result parse_column(const char text[], const struct board *board,
                               int *column) {
    // BEGIN GAP parse_column
    //| // TODO: as parse_row, but for a number, which players count from 1.
    //| return PARSE_BAD_FORM;
    struct reader reader = {text};
    int number;
    if (!take_number(&reader, &number) || !take_end(&reader)) {
        return PARSE_BAD_FORM;
    }
    if (number < 1 || number > board->columns) {
        return PARSE_OFF_BOARD;
    }
    *column = number - 1;
    return PARSE_OK;
    // END GAP
}

enum parse_result parse_square(const char text[], const struct board *board,
                               struct square *square) {
    // BEGIN GAP parse_square
    //| // TODO: read a letter and then a number. Store both, or neither.
    //| return PARSE_BAD_FORM;
    struct reader reader = {text};
    struct square found;
    if (!take_letter(&reader, &found.row)) {
        return PARSE_BAD_FORM;
    }
    // What follows the letter has the very form of a column.
    enum parse_result result = parse_column(reader.next, board, &found.column);
    if (result != PARSE_OK) {
        return result;
    }
    if (found.row >= board->rows) {
        return PARSE_OFF_BOARD;
    }
    *square = found;
    return PARSE_OK;
    // END GAP
}

enum shot_result board_fire(struct board *board, struct square target) {
    // BEGIN GAP board_fire
    //| // TODO: mark the cell as shot, and return what the shot found there.
    //| return SHOT_MISS;
    struct cell *cell = board_cell(board, target.row, target.column);
    if (cell->shot) {
        return SHOT_REPEAT;
    }
    cell->shot = true;
    return cell->ship == NO_SHIP ? SHOT_MISS : SHOT_HIT;
    // END GAP
}

int cells_afloat(const struct board *board, char letter) {
    // BEGIN GAP cells_afloat
    //| // TODO: count the cells with this letter that have not been shot.
    //| return -1;
    int count = 0;
    for (int i = 0; i < board->rows * board->columns; i++) {
        if (board->cells[i].ship == letter && !board->cells[i].shot) {
            count++;
        }
    }
    return count;
    // END GAP
}

bool all_sunk(const struct board *board) {
    // BEGIN GAP all_sunk
    //| // TODO: return whether no cell of any ship is still afloat.
    //| return false;
    for (int i = 0; i < board->rows * board->columns; i++) {
        if (board->cells[i].ship != NO_SHIP && !board->cells[i].shot) {
            return false;
        }
    }
    return true;
    // END GAP
}

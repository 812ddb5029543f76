// Boards for the tests of every Battleship lesson.
//
// A board is written as its rows with slashes between them, as in "Dd./.-S":
//
//     .  sea                   a capital letter  a ship's cell
//     -  sea that was shot     a small letter    a ship's cell that was shot
#ifndef SUPPORT_BATTLESHIP_H
#define SUPPORT_BATTLESHIP_H

#include "battleship_board.h"

// The board lasts until the test ends, and is not to be destroyed.
struct board *board_from(const char *sketch);

const char *sketch_of(const struct board *board);

const char *sea_sketch(int rows, int columns);

// Every sort of cell, with ships of any letter.
const char *random_sketch(int rows, int columns);

// Adds the board to the case's setting, or only its size if it is very large.
void show_board(const struct board *board);

// Compares the size and every cell.
void expect_board(const struct board *got, const char *sketch);

#endif

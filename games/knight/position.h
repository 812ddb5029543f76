// Boards to hunt on: from a picture, from a file, or at random. Each has one
// knight of the player's, one enemy king, and at most MAX_ENEMIES enemies.
#ifndef POSITION_H
#define POSITION_H

#include "knight_mask.h"

// A picture is 64 of the letters that the game draws, in reading order. White
// space is ignored. Returns NULL, or what is wrong with the picture.
const char *position_parse(const char *picture, struct chessboard *board);

// The same for a picture in a file.
const char *position_read(const char *path, struct chessboard *board);

// Uses rand. The king can always be reached.
struct chessboard position_random(void);

#endif

// Saving a game of Battleship in a file, and loading it again.
//
// This is format 1. It will never change, and every later version of the game
// must load it. A file has exactly these lines, in this order. The notes on the
// right are not part of it.
//
//     battleship save 1    the title, and the number of the format
//     rows 2               1 to MAX_SIDE
//     columns 3            1 to MAX_SIDE
//     ships 2              0 to MAX_SHIPS
//     shots 10             1 to SAVE_MOST
//     free-hits 0          0 for false, 1 for true
//     standard 0           0 for false, 1 for true
//     turn 1               0 or 1
//     computer 0           players[0]: computer_level, 0 to SAVE_TOP_LEVEL
//     shots-left 8         1 to SAVE_MOST
//     hits 1               0 to SAVE_MOST
//     misses 1             0 to SAVE_MOST
//     S..                  that player's own board: `rows` lines, each of
//     .S.                  `columns` cells
//     computer 0           players[1], in the same way
//     shots-left 10
//     hits 0
//     misses 0
//     -.s
//     S..
//     check 58283          save_checksum of all that comes before this line
//
// Every line ends with '\n', the last one too. One space separates a name from
// its number. A number is one or more decimal digits, with no sign, and is
// written with no needless zero in front. A cell is one character:
//
//                      not shot                 shot
//         no ship      '.'                      '-'
//         a ship       its letter, 'A' to 'Z'   its letter, 'a' to 'z'
//
// Only a game in PHASE_PLAYING is saved. Any file that a function here opens is
// closed again before it returns, whatever the result.
#ifndef BATTLESHIP_SAVE_H
#define BATTLESHIP_SAVE_H

#include <stddef.h>

#include "battleship_game.h"

#define SAVE_TITLE "battleship save "
#define SAVE_FIRST_LINE "battleship save 1\n"

#define SAVE_MOST 1000000000
#define SAVE_TOP_LEVEL 3

// The size of an array that has room for any saved game.
#define SAVE_SIZE 2048

// No path is longer than this, except one that is given to battle_save.
#define SAVE_PATH_LENGTH 1000

#define DRAFT_ENDING ".new"

// Three bytes that some editors put at the start of a file.
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum save_result {
    SAVE_OK,
    SAVE_SYSTEM_ERROR, // errno holds the reason, as the call that failed set it
    SAVE_TOO_BIG,
    SAVE_FOREIGN, // it is not a saved game at all
    SAVE_OTHER_VERSION,
    SAVE_CUT_OFF,
    SAVE_EDITED,
    SAVE_NONSENSE, // the checksum is right, but the lines are not
    SAVE_NO_MEMORY
};

// Reads the file at `path` into `text`, as a string, leaving out every '\r'.
// `text` has `size` chars, and `size` is at least 1. Returns SAVE_OK, or else
//
//     SAVE_SYSTEM_ERROR   if the file cannot be opened, or cannot be read
//     SAVE_FOREIGN        if it has a zero byte in it
//     SAVE_TOO_BIG        if the string and its terminator would not fit
//
// If the last two both apply, either will do. After a failure `text` may hold
// anything.
enum save_result read_whole_file(const char path[], char text[], size_t size);

// Makes `text`, a string of any length, the whole contents of the file at
// `path`, which need not exist yet. It writes a draft, named `path` with
// DRAFT_ENDING added, over any old one. Then it renames the draft to `path`.
//
// Returns SAVE_OK, or SAVE_SYSTEM_ERROR if any step fails; what was at `path`
// is then exactly as it was. Either way, it leaves no draft behind.
enum save_result replace_file(const char path[], const char text[]);

// Given. Returns the checksum of the first `length` bytes of `text`. It starts
// as 0. For each byte, taken as 0 to 255, it becomes
// (checksum * 31 + byte) % 65521.
int save_checksum(const char text[], size_t length);

// Writes the battle in format 1, as a string, in `text`, which has SAVE_SIZE
// chars and may hold anything beforehand. The battle's numbers are within the
// format's ranges. It is left as it is.
void battle_to_text(const struct battle *battle, char text[]);

// Judges any string by its first line and its *check line*, which is the first
// line that starts with "check ". Returns the first of these that applies:
//
//     SAVE_CUT_OFF         the text is only a beginning of SAVE_TITLE, even ""
//     SAVE_FOREIGN         it does not start with SAVE_TITLE
//     SAVE_CUT_OFF         its first line has no '\n'
//     SAVE_OTHER_VERSION   its first line is not SAVE_FIRST_LINE
//     SAVE_CUT_OFF         there is no check line, or that has no '\n'
//     SAVE_EDITED          the check line is not exactly what would be written
//                          for the text before it, or anything follows it
//     SAVE_OK              whatever the lines between may be
enum save_result save_inspect(const char text[]);

// Fills `battle`, which may hold anything beforehand, from a text that
// save_inspect accepts. Its phase is PHASE_PLAYING, and its boards are new.
//
// Returns SAVE_NONSENSE if the lines are not those of format 1, or a number is
// outside its range. Zeros in front of a number are accepted. It does not ask
// whether real play could lead to the game: the hits, say, need not agree with
// the boards. Returns SAVE_NO_MEMORY if a board cannot be created.
//
// After SAVE_OK the caller must call battle_free. After any other result
// nothing is left allocated, and `battle` may hold anything.
enum save_result battle_from_text(struct battle *battle, const char text[]);

// Reads the file into an array of SAVE_SIZE chars, skips one BYTE_ORDER_MARK if
// it starts with that, inspects the rest and fills `battle` from it. Returns
// the result of the first step that fails, or SAVE_OK. `battle` is then as
// battle_from_text says.
enum save_result battle_load(struct battle *battle, const char path[]);

// Given. Saves the battle with battle_to_text and replace_file.
enum save_result battle_save(const struct battle *battle, const char path[]);

// Given. Returns the result in words, for the player. Call it before anything
// else can change errno.
const char *save_problem(enum save_result result);

#endif

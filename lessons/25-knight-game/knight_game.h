// The hunt for the king: the player's knight jumps, and the enemy stands still.
//
// Only hunt_draw, hunt_report and hunt_play print on stdout, and they print
// exactly what is described here. What goes to stderr is never checked.
#ifndef KNIGHT_GAME_H
#define KNIGHT_GAME_H

#include <stddef.h>

#include "knight_jump.h"
#include "knight_mask.h"

#define MAX_ENEMIES 16
#define HUNT_ANSWER_SIZE 64

// Between turns the members agree: the board's only PLAYER_KNIGHT is at (x, y),
// and the list has one entry for each enemy piece, in some order. An entry is
// the number of the piece's square, y * CHESS_SIDE + x. What the array holds
// beyond its first `enemy_count` entries does not matter.
struct hunt {
    struct chessboard board;
    int x;
    int y;
    int enemies[MAX_ENEMIES];
    size_t enemy_count;
    int jumps_made;
};

enum event_kind {
    EVENT_REFUSED,
    EVENT_MOVED,
    EVENT_CAPTURED,
    EVENT_WON
};

struct landing {
    int x;
    int y;
};

struct capture {
    enum jump_result piece; // JUMP_TOOK_PAWN to JUMP_TOOK_QUEEN
    size_t enemies_left;
};

// What came of a turn. `kind` says which member of `as` is in use.
struct hunt_event {
    enum event_kind kind;
    union {
        int jump; // EVENT_REFUSED: the number that was asked for
        struct landing landing; // EVENT_MOVED: the knight's new square
        struct capture capture; // EVENT_CAPTURED: any piece but the king
        int jumps_made; // EVENT_WON: in the whole hunt, this one included
    } as;
};

enum hunt_end {
    HUNT_WON,
    HUNT_STUCK,
    HUNT_QUIT
};

// Begins a hunt on a copy of `board`, which has exactly one PLAYER_KNIGHT and
// at most MAX_ENEMIES enemy pieces. Lists them in reading order: row 0 from
// left to right, then row 1, and so on. No jumps have been made. *hunt may hold
// anything beforehand.
void hunt_start(struct hunt *hunt, const struct chessboard *board);

// Prints these 13 lines. The first begins with five spaces.
//
//          0  1  2  3  4  5  6  7
//       +-------------------------+
//     0 |  .  .  .  .  .  .  .  . |
//     1 |  .  . 0.  . 1p  .  .  . |
//     2 |  . 6.  .  .  .  P  .  . |
//     3 |  .  .  .  N  .  .  .  . |
//     4 |  . 7.  .  .  . 3.  .  . |
//     5 |  .  . 5.  . 4.  .  .  . |
//     6 |  .  .  .  .  .  .  k  . |
//     7 |  .  .  .  .  .  .  .  . |
//       +-------------------------+
//     Jumps: 0
//     Enemies: p k
//
// A square is three characters: a space; the number of the valid jump that
// lands there, or another space; and a letter. That is . for an empty square,
// p r n b q k for the enemy's pawn, rook, knight, bishop, queen and king, and
// the capital for the player's. "Enemies:" is followed by a space and a letter
// for each entry of the list, in the list's order. The list may be empty.
void hunt_draw(const struct hunt *hunt);

// Plays one turn, and returns what came of it. `jump` may be any int.
//
// If it is not the number of a valid jump, nothing changes: EVENT_REFUSED.
// Otherwise the knight's old square becomes empty, its new one holds
// PLAYER_KNIGHT, x and y follow it, and the jump is counted. A captured piece,
// the king too, leaves the list, and the other entries keep their order. The
// event is EVENT_WON for a king, EVENT_CAPTURED for any other piece, and
// EVENT_MOVED for an empty square.
struct hunt_event hunt_turn(struct hunt *hunt, int jump);

// Prints one line, with the event's own numbers and piece in it:
//
//     EVENT_REFUSED     Jump 9 is not valid here.
//     EVENT_MOVED       The knight lands on (2, 5).
//     EVENT_CAPTURED    You take the rook. Enemies left: 3.
//     EVENT_WON         You take the king in 4 jumps!
//
// A win in one is "You take the king in 1 jump!"
void hunt_report(struct hunt_event event);

// Plays the hunt from where it stands. Draws it, and then repeats:
//
//  1. If there is no valid jump, prints the line
//     "The knight has no valid jump." and returns HUNT_STUCK.
//  2. Calls ask_line with the prompt "Jump? " and a size of HUNT_ANSWER_SIZE.
//     On `quit` or the end of input, returns HUNT_QUIT with no message.
//  3. If parse_int accepts the answer, plays that turn. Draws the hunt again,
//     unless the jump was refused, and then reports the event. After a win it
//     returns HUNT_WON, and reads no more.
//  4. Offers any other answer to hunt_extra, from extras.h. If that returns
//     false, prints the line "Type the number of a jump, hint or quit."
//
// It must call screen_new_picture, from screen.h. That acts only on a terminal,
// so no test can see where you call it. The best place is before each drawing.
enum hunt_end hunt_play(struct hunt *hunt);

#endif

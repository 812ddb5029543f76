// Lesson 25: the hunt for the king. knight_game.h says what each function must
// do.
#include "knight_game.h"

#include <stdio.h>

#include "compaction.h"
#include "extras.h"
#include "screen.h"
#include "text_input.h"

void hunt_start(struct hunt *hunt, const struct chessboard *board) {
    // BEGIN GAP hunt_start
    //| // TODO: copy the board, find the knight, and list the enemies.
    hunt->board = *board;
    hunt->enemy_count = 0;
    hunt->jumps_made = 0;
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            if (board->square[y][x] == PLAYER_KNIGHT) {
                hunt->x = x;
                hunt->y = y;
            } else if (board->square[y][x] > EMPTY_SQUARE) {
                hunt->enemies[hunt->enemy_count] = y * CHESS_SIDE + x;
                hunt->enemy_count++;
            }
        }
    }
    // END GAP
}

// BEGIN GAP hunt_draw
//| // TODO: helpers for hunt_draw can go here.
static char letter_at(const struct hunt *hunt, int x, int y) {
    // The codes run from -KING to KING.
    static const char LETTERS[] = "KQBNRP.prnbqk";
    return LETTERS[hunt->board.square[y][x] + KING];
}

// The digit of the valid jump that lands on (x, y), or a space.
static char label_at(const struct hunt *hunt, int x, int y) {
    uint8_t valid = knight_valid_jumps(&hunt->board, hunt->x, hunt->y);
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        int to_x = hunt->x;
        int to_y = hunt->y;
        int result = knight_jump(&hunt->board, &to_x, &to_y, valid, jump);
        if (result != JUMP_REFUSED && to_x == x && to_y == y) {
            return (char)('0' + jump);
        }
    }
    return ' ';
}
// END GAP

void hunt_draw(const struct hunt *hunt) {
    // BEGIN GAP hunt_draw
    //| // TODO: print the board with its valid jumps, the count and the list.
    printf("     0  1  2  3  4  5  6  7\n");
    printf("  +-------------------------+\n");
    for (int y = 0; y < CHESS_SIDE; y++) {
        printf("%d |", y);
        for (int x = 0; x < CHESS_SIDE; x++) {
            printf(" %c%c", label_at(hunt, x, y), letter_at(hunt, x, y));
        }
        printf(" |\n");
    }
    printf("  +-------------------------+\n");
    printf("Jumps: %d\n", hunt->jumps_made);
    printf("Enemies:");
    for (size_t i = 0; i < hunt->enemy_count; i++) {
        int square = hunt->enemies[i];
        char letter = letter_at(hunt, square % CHESS_SIDE, square / CHESS_SIDE);
        printf(" %c", letter);
    }
    printf("\n");
    // END GAP
}

// BEGIN GAP hunt_turn
//| // TODO: helpers for hunt_turn can go here.
#define CAPTURED (-1)

// Takes the enemy on (x, y), if there is one, off the list.
static void strike_off(struct hunt *hunt, int x, int y) {
    for (size_t i = 0; i < hunt->enemy_count; i++) {
        if (hunt->enemies[i] == y * CHESS_SIDE + x) {
            hunt->enemies[i] = CAPTURED;
        }
    }
    hunt->enemy_count = compact(hunt->enemies, hunt->enemy_count);
}

static void move_knight(struct hunt *hunt, int x, int y) {
    hunt->board.square[hunt->y][hunt->x] = EMPTY_SQUARE;
    hunt->board.square[y][x] = PLAYER_KNIGHT;
    hunt->x = x;
    hunt->y = y;
    hunt->jumps_made++;
}
// END GAP

struct hunt_event hunt_turn(struct hunt *hunt, int jump) {
    // BEGIN GAP hunt_turn
    //| // TODO: make the jump if it is valid, and say what came of it.
    //| struct hunt_event event = {0};
    //| return event;
    struct hunt_event event;
    int x = hunt->x;
    int y = hunt->y;
    uint8_t valid = knight_valid_jumps(&hunt->board, x, y);
    enum jump_result result = knight_jump(&hunt->board, &x, &y, valid, jump);
    if (result == JUMP_REFUSED) {
        event.kind = EVENT_REFUSED;
        event.as.jump = jump;
        return event;
    }

    strike_off(hunt, x, y);
    move_knight(hunt, x, y);
    if (result == JUMP_MOVED) {
        event.kind = EVENT_MOVED;
        event.as.landing.x = x;
        event.as.landing.y = y;
    } else if (result == JUMP_TOOK_KING) {
        event.kind = EVENT_WON;
        event.as.jumps_made = hunt->jumps_made;
    } else {
        event.kind = EVENT_CAPTURED;
        event.as.capture.piece = result;
        event.as.capture.enemies_left = hunt->enemy_count;
    }
    return event;
    // END GAP
}

void hunt_report(struct hunt_event event) {
    // BEGIN GAP hunt_report
    //| // TODO: print the line for this kind of event.
    switch (event.kind) {
    case EVENT_REFUSED:
        printf("Jump %d is not valid here.\n", event.as.jump);
        break;
    case EVENT_MOVED:
        printf("The knight lands on ");
        printf("(%d, %d).\n", event.as.landing.x, event.as.landing.y);
        break;
    case EVENT_CAPTURED:
        printf("You take the %s. ", jump_result_name(event.as.capture.piece));
        printf("Enemies left: %zu.\n", event.as.capture.enemies_left);
        break;
    case EVENT_WON:
        printf("You take the king in %d ", event.as.jumps_made);
        printf("%s!\n", event.as.jumps_made == 1 ? "jump" : "jumps");
        break;
    }
    // END GAP
}

enum hunt_end hunt_play(struct hunt *hunt) {
    // BEGIN GAP hunt_play
    //| // TODO: draw, ask, play the turn and report, until the hunt ends.
    //| return HUNT_QUIT;
    screen_new_picture();
    hunt_draw(hunt);
    while (knight_valid_jumps(&hunt->board, hunt->x, hunt->y) != 0) {
        char answer[HUNT_ANSWER_SIZE];
        if (!ask_line("Jump? ", answer, sizeof answer)) {
            return HUNT_QUIT;
        }
        int jump;
        if (parse_int(answer, &jump)) {
            struct hunt_event event = hunt_turn(hunt, jump);
            if (event.kind != EVENT_REFUSED) {
                screen_new_picture();
                hunt_draw(hunt);
            }
            hunt_report(event);
            if (event.kind == EVENT_WON) {
                return HUNT_WON;
            }
        } else if (!hunt_extra(hunt, answer)) {
            printf("Type the number of a jump, hint or quit.\n");
        }
    }
    printf("The knight has no valid jump.\n");
    return HUNT_STUCK;
    // END GAP
}

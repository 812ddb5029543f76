// Lesson 25 another way: the picture is painted in an array before it is
// printed, events are built by initialisers, and the loop has two levels.
#include "knight_game.h"

#include <ctype.h>
#include <stdio.h>

#include "compaction.h"
#include "extras.h"
#include "screen.h"
#include "text_input.h"

#define SQUARES (CHESS_SIDE * CHESS_SIDE)

static int piece_on(const struct hunt *hunt, int square) {
    return hunt->board.square[square / CHESS_SIDE][square % CHESS_SIDE];
}

static uint8_t valid_jumps(const struct hunt *hunt) {
    return knight_valid_jumps(&hunt->board, hunt->x, hunt->y);
}

void hunt_start(struct hunt *hunt, const struct chessboard *board) {
    struct hunt fresh = {.board = *board};
    for (int square = 0; square < SQUARES; square++) {
        if (piece_on(&fresh, square) > 0) {
            fresh.enemies[fresh.enemy_count++] = square;
        }
        if (piece_on(&fresh, square) == PLAYER_KNIGHT) {
            fresh.x = square % CHESS_SIDE;
            fresh.y = square / CHESS_SIDE;
        }
    }
    *hunt = fresh;
}

static int letter_of(int piece) {
    const char *letters = ".prnbqk";
    return piece < 0 ? toupper(letters[-piece]) : letters[piece];
}

void hunt_draw(const struct hunt *hunt) {
    char cells[SQUARES][3];
    for (int square = 0; square < SQUARES; square++) {
        int letter = letter_of(piece_on(hunt, square));
        snprintf(cells[square], sizeof cells[square], " %c", letter);
    }
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        int x = hunt->x;
        int y = hunt->y;
        if (mask_has(valid_jumps(hunt), jump)) {
            knight_jump(&hunt->board, &x, &y, valid_jumps(hunt), jump);
            cells[y * CHESS_SIDE + x][0] = (char)('0' + jump);
        }
    }

    const char *edge = "  +-------------------------+";
    printf("     0  1  2  3  4  5  6  7\n%s\n", edge);
    for (int y = 0; y < CHESS_SIDE; y++) {
        printf("%d | ", y);
        for (int x = 0; x < CHESS_SIDE; x++) {
            printf("%s ", cells[y * CHESS_SIDE + x]);
        }
        printf("|\n");
    }
    printf("%s\nJumps: %d\nEnemies: ", edge, hunt->jumps_made);
    for (size_t i = 0; i < hunt->enemy_count; i++) {
        printf("%c ", letter_of(piece_on(hunt, hunt->enemies[i])));
    }
    printf("\n");
}

struct hunt_event hunt_turn(struct hunt *hunt, int jump) {
    int8_t *old = &hunt->board.square[hunt->y][hunt->x];
    uint8_t valid = valid_jumps(hunt);
    int result = knight_jump(&hunt->board, &hunt->x, &hunt->y, valid, jump);
    if (result == JUMP_REFUSED) {
        struct hunt_event refused = {EVENT_REFUSED, {.jump = jump}};
        return refused;
    }
    *old = EMPTY_SQUARE;
    hunt->board.square[hunt->y][hunt->x] = PLAYER_KNIGHT;
    hunt->jumps_made++;
    if (result == JUMP_MOVED) {
        struct landing landing = {hunt->x, hunt->y};
        struct hunt_event moved = {EVENT_MOVED, {.landing = landing}};
        return moved;
    }

    size_t index = 0;
    while (hunt->enemies[index] != hunt->y * CHESS_SIDE + hunt->x) {
        index++;
    }
    hunt->enemy_count = erase_at(hunt->enemies, hunt->enemy_count, index);
    struct capture capture = {result, hunt->enemy_count};
    struct hunt_event captured = {EVENT_CAPTURED, {.capture = capture}};
    struct hunt_event won = {EVENT_WON, {.jumps_made = hunt->jumps_made}};
    return result == JUMP_TOOK_KING ? won : captured;
}

void hunt_report(struct hunt_event event) {
    if (event.kind == EVENT_REFUSED) {
        printf("Jump %d is not valid here.\n", event.as.jump);
    } else if (event.kind == EVENT_MOVED) {
        struct landing at = event.as.landing;
        printf("The knight lands on (%d, %d).\n", at.x, at.y);
    } else if (event.kind == EVENT_CAPTURED) {
        const char *name = jump_result_name(event.as.capture.piece);
        size_t left = event.as.capture.enemies_left;
        printf("You take the %s. Enemies left: %zu.\n", name, left);
    } else if (event.as.jumps_made == 1) {
        printf("You take the king in 1 jump!\n");
    } else {
        printf("You take the king in %d jumps!\n", event.as.jumps_made);
    }
}

// Asks until a jump has been made. Returns false if the player leaves.
static bool make_a_jump(struct hunt *hunt, struct hunt_event *event) {
    char answer[HUNT_ANSWER_SIZE];
    while (ask_line("Jump? ", answer, sizeof answer)) {
        int jump = 0;
        if (hunt_extra(hunt, answer)) {
            continue;
        }
        if (!parse_int(answer, &jump)) {
            printf("Type the number of a jump, hint or quit.\n");
            continue;
        }
        *event = hunt_turn(hunt, jump);
        if (event->kind != EVENT_REFUSED) {
            return true;
        }
        hunt_report(*event);
    }
    return false;
}

enum hunt_end hunt_play(struct hunt *hunt) {
    screen_new_picture();
    hunt_draw(hunt);
    if (valid_jumps(hunt) == 0) {
        printf("The knight has no valid jump.\n");
        return HUNT_STUCK;
    }
    struct hunt_event event;
    while (make_a_jump(hunt, &event)) {
        screen_new_picture();
        hunt_draw(hunt);
        hunt_report(event);
        if (event.kind == EVENT_WON) {
            return HUNT_WON;
        }
    }
    return HUNT_QUIT;
}

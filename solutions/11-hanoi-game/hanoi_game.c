// Lesson 11: the game loop. hanoi_game.h says what each function must do.
#include "hanoi_game.h"

#include <stdio.h>

#include "extras.h"
#include "screen.h"
#include "text_input.h"

// BEGIN GAP draw_cell draw_hanoi
//| // TODO: if you want helper functions for the drawing, put them here.
void print_run(char mark, int count) {
    for (int i = 0; i < count; i++) {
        putchar(mark);
    }
}

int cell_width(int discs) {
    return 2 * discs + 5;
}

// Prints `count` marks in the middle of a cell. `count` must be odd.
void print_centred(char mark, int count, int discs) {
    int margin = (cell_width(discs) - count) / 2;
    print_run(' ', margin);
    print_run(mark, count);
    print_run(' ', margin);
}
// END GAP

void draw_cell(int size, int discs) {
    // BEGIN GAP draw_cell
    //| // TODO: print the spaces, the pole or the disc, and the spaces again.
    if (size == NO_DISC) {
        print_centred('|', 1, discs);
    } else {
        print_centred('O', 2 * size + 1, discs);
    }
    // END GAP
}

void draw_hanoi(struct hanoi *game) {
    screen_new_picture(); // on a terminal, this wipes the last picture away

    // BEGIN GAP draw_hanoi
    //| // TODO: print the rows, the base, the numbers and the count of moves.
    putchar('\n');
    for (int row = 0; row <= game->discs; row++) {
        for (int tower = 0; tower < TOWERS; tower++) {
            draw_cell(game->world[row][tower], game->discs);
        }
        putchar('\n');
    }

    print_run('*', TOWERS * cell_width(game->discs));
    putchar('\n');
    for (int tower = 0; tower < TOWERS; tower++) {
        print_centred((char)('1' + tower), 1, game->discs);
    }
    printf("\n\nMoves: %d\n", game->moves);
    // END GAP
}

void explain_move(enum move_status status) {
    // BEGIN GAP explain_move
    //| // TODO: print the line that goes with this status.
    switch (status) {
    case MOVE_NO_SOURCE:
        printf("There is no such source tower.\n");
        break;
    case MOVE_NO_DESTINATION:
        printf("There is no such destination tower.\n");
        break;
    case MOVE_EMPTY_SOURCE:
        printf("There is no disc to take.\n");
        break;
    case MOVE_SAME_TOWER:
        printf("The disc is already there.\n");
        break;
    case MOVE_TOO_LARGE:
        printf("A disc cannot go on a smaller one.\n");
        break;
    case MOVE_OK:
        break;
    }
    // END GAP
}

void announce_win(struct hanoi *game) {
    // BEGIN GAP announce_win
    //| // TODO: work out the least possible number of moves; print the line.
    int power = 1;
    for (int i = 0; i < game->discs; i++) {
        power *= 2;
    }
    printf("You won! Moves: %d. Least possible: %d.\n", game->moves, power - 1);
    // END GAP
}

bool ask_tower(const char prompt[], struct hanoi *game, int *tower) {
    // BEGIN GAP ask_tower
    //| // TODO: ask until the answer is a number, or the player leaves.
    //| return false;
    char answer[NUMBER_LINE_SIZE];
    while (ask_line(prompt, answer, sizeof answer)) {
        int number;
        if (parse_int(answer, &number)) {
            // Test first: taking 1 from the lowest int would overflow.
            bool is_tower = number > 0 && number <= TOWERS;
            *tower = is_tower ? number - 1 : NO_TOWER;
            return true;
        }
        if (!extras_obey(answer, game)) {
            printf("Type the number of a tower, or help.\n");
        }
    }
    return false;
    // END GAP
}

bool play_hanoi(struct hanoi *game) {
    // BEGIN GAP play_hanoi
    //| // TODO: draw, ask, validate and apply, until the game is over.
    //| return false;
    draw_hanoi(game);
    while (!is_solved(game->world, game->discs)) {
        struct move move;
        if (!ask_tower("From tower: ", game, &move.from)) {
            return false;
        }
        if (!ask_tower("To tower: ", game, &move.to)) {
            return false;
        }

        enum move_status status = make_move(game, move);
        if (status == MOVE_OK) {
            extras_note_move(move);
            draw_hanoi(game);
        } else {
            explain_move(status);
        }
    }
    announce_win(game);
    return true;
    // END GAP
}

// Lesson 11 another way: each character is decided by its distance from the
// pole, and one turn of the loop is a function of its own.
#include "hanoi_game.h"

#include <stdio.h>

#include "extras.h"
#include "screen.h"
#include "text_input.h"

void draw_cell(int size, int discs) {
    int reach = discs + 2;
    for (int x = -reach; x <= reach; x++) {
        if (x < -size || x > size) {
            putchar(' ');
        } else {
            putchar(size == NO_DISC ? '|' : 'O');
        }
    }
}

void draw_hanoi(struct hanoi *game) {
    int width = 2 * game->discs + 5;
    screen_new_picture();
    for (int row = 0; row <= game->discs; row++) {
        printf("\n");
        for (int tower = 0; tower < TOWERS; tower++) {
            draw_cell(game->world[row][tower], game->discs);
        }
    }
    printf("\n");
    for (int x = 0; x < TOWERS * width; x++) {
        printf("*");
    }
    printf("\n%*d%*d%*d\n", width / 2 + 1, 1, width, 2, width, 3);
    printf("\nMoves: %d\n", game->moves);
}

void explain_move(enum move_status status) {
    // In the order of enum move_status.
    const char *lines[] = {
        "",
        "There is no such source tower.\n",
        "There is no such destination tower.\n",
        "There is no disc to take.\n",
        "The disc is already there.\n",
        "A disc cannot go on a smaller one.\n",
    };
    printf("%s", lines[status]);
}

void announce_win(struct hanoi *game) {
    int least = 0;
    for (int disc = 1; disc <= game->discs; disc++) {
        least = 2 * least + 1;
    }
    printf("You won! Moves: %d. Least possible: %d.\n", game->moves, least);
}

bool ask_tower(const char prompt[], struct hanoi *game, int *tower) {
    char answer[NUMBER_LINE_SIZE];
    int number = 0;
    while (true) {
        if (!ask_line(prompt, answer, NUMBER_LINE_SIZE)) {
            return false;
        }
        if (parse_int(answer, &number)) {
            break;
        }
        if (!extras_obey(answer, game)) {
            printf("Type the number of a tower, or help.\n");
        }
    }
    *tower = NO_TOWER;
    if (number >= 1 && number <= TOWERS) {
        *tower = number - 1;
    }
    return true;
}

// Asks until one legal move has been made. False if the player left instead.
bool take_turn(struct hanoi *game) {
    struct move move;
    enum move_status status;
    do {
        bool stays = ask_tower("From tower: ", game, &move.from);
        if (!stays || !ask_tower("To tower: ", game, &move.to)) {
            return false;
        }
        status = make_move(game, move);
        explain_move(status);
    } while (status != MOVE_OK);
    extras_note_move(move);
    return true;
}

bool play_hanoi(struct hanoi *game) {
    do {
        draw_hanoi(game);
        if (is_solved(game->world, game->discs)) {
            announce_win(game);
            return true;
        }
    } while (take_turn(game));
    return false;
}

// The hunt for the king. This file reads the flags and chooses positions. The
// picture and the loop are hunt_play, from lesson 25.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "extras.h"
#include "flags.h"
#include "knight_game.h"
#include "levels.h"
#include "paint.h"
#include "position.h"
#include "screen.h"
#include "text_input.h"
#include "watch.h"

enum {
    NO_SEED = -1,
    SEEDS_FROM_THE_CLOCK = 100000
};

static const char ABOUT[] =
    "Take the king (k) with your knight (N), in as few jumps as you can.\n"
    "Capitals are yours and block you. Small letters can be captured.\n"
    "Type a jump's number from the board, or hint, or quit.";

static bool player_agrees(void) {
    char answer[HUNT_ANSWER_SIZE];
    while (ask_line("Play it? (Y/n) ", answer, sizeof answer)) {
        if (strcmp(answer, "n") == 0 || strcmp(answer, "no") == 0) {
            return false;
        }
        if (answer[0] == '\0' || strcmp(answer, "y") == 0 ||
            strcmp(answer, "yes") == 0) {
            return true;
        }
        printf("Please type y or n.\n");
    }
    return false;
}

// Finishes the heading that the caller began. Every picture but the first wipes
// the screen, so a later position waits for an answer. Returns true for a win.
static bool play_board(const struct chessboard *board, bool is_first) {
    struct hunt hunt;
    hunt_start(&hunt, board);
    int par = hunt_par(&hunt);
    if (par != PAR_UNKNOWN) {
        printf(" Par is %d.", par);
    }
    printf("\n");
    if (is_first) {
        printf("%s\n", ABOUT);
    } else if (!player_agrees()) {
        return false;
    }
    if (hunt_play(&hunt) != HUNT_WON) {
        return false;
    }
    if (hunt.jumps_made == par) {
        printf("That is par: it cannot be done in fewer.\n");
    } else if (par != PAR_UNKNOWN) {
        printf("That is %d over par.\n", hunt.jumps_made - par);
    }
    printf("\n");
    return true;
}

static void play_levels(int first) {
    for (int number = first; number <= LEVEL_COUNT; number++) {
        const struct level *level = &LEVELS[number - 1];
        struct chessboard board;
        position_parse(level->picture, &board);
        printf("Position %d of %d: %s.", number, LEVEL_COUNT, level->name);
        if (!play_board(&board, number == first)) {
            return;
        }
    }
    printf("That was the last set position. --random makes more.\n");
}

// Each position has a seed of its own, so that it can be played again.
static void play_random(int first) {
    for (int seed = first;; seed = seed == INT_MAX ? 0 : seed + 1) {
        srand((unsigned)seed);
        struct chessboard board = position_random();
        printf("Position from --seed %d.", seed);
        if (!play_board(&board, seed == first)) {
            return;
        }
    }
}

static int play_file(const char *path) {
    struct chessboard board;
    const char *problem = position_read(path, &board);
    if (problem != NULL) {
        fprintf(stderr, "%s: %s.\n", path, problem);
        return EXIT_FAILURE;
    }
    printf("Position from %s.", path);
    play_board(&board, true);
    return EXIT_SUCCESS;
}

int main(int argc, char *argv[]) {
    int level = 1;
    int seed = NO_SEED;
    const char *path = NULL;
    bool has_level = false;
    bool is_random = false;
    bool is_tour = false;
    const struct flag flags[] = {
        {"level", "start at this set position, 1 to 12", .given = &has_level,
         .number = &level, .low = 1, .high = LEVEL_COUNT},
        {"random", "play random positions", .given = &is_random},
        {"seed", "the same, but repeatably", .given = &is_random,
         .number = &seed, .high = INT_MAX},
        {"file", "play your own position: 8 lines such as ..p.N..k",
         .text = &path},
        {"tour", "watch a knight's tour; --random varies its start",
         .given = &is_tour},
    };
    flags_read(argc, argv, ABOUT, flags, sizeof flags / sizeof flags[0]);
    bool has_file = path != NULL;
    if ((has_level && has_file) ||
        ((has_level || has_file) && (is_random || is_tour))) {
        fprintf(stderr, "--level and --file each go with no other flag.\n");
        return STATUS_USAGE;
    }
    if (seed == NO_SEED) {
        seed = (int)(time(NULL) % SEEDS_FROM_THE_CLOCK);
    }

    screen_open(paint_knight);
    if (is_tour) {
        int square = is_random ? seed % (CHESS_SIDE * CHESS_SIDE) : 0;
        return watch_tour(square) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (has_file) {
        return play_file(path);
    }
    if (is_random) {
        play_random(seed);
    } else {
        play_levels(level);
    }
    return EXIT_SUCCESS;
}

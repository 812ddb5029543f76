// The Towers of Hanoi: reads the flags, sets a game up, and hands it to the
// loop of lesson 11.
#include <stdio.h>
#include <stdlib.h>

#include "colours.h"
#include "extras.h"
#include "flags.h"
#include "hanoi_game.h"
#include "screen.h"

enum {
    USUAL_DISCS = 3
};

static const char ABOUT[] =
    "The Towers of Hanoi. Move all the discs from tower 1 to tower 3, one at\n"
    "a time, and never put a disc on a smaller one. In the game, type help.";

int main(int argc, char *argv[]) {
    int discs = USUAL_DISCS;
    const struct flag flags[] = {
        {.name = "discs",
         .help = "how many discs, from 1 to 10 (3 unless you say)",
         .number = &discs,
         .low = 1,
         .high = MAX_DISCS},
    };
    flags_read(argc, argv, ABOUT, flags, sizeof flags / sizeof flags[0]);

    struct hanoi game;
    hanoi_start(&game, discs);
    extras_draw_with(draw_hanoi);
    screen_open(hanoi_colour);
    printf(
        "The Towers of Hanoi: get every disc to tower 3. Stuck? Type help.\n");
    if (!play_hanoi(&game)) {
        printf("\nGoodbye.\n");
    }
    extras_forget();
    return EXIT_SUCCESS;
}

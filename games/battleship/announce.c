// A board of 10 rows takes 22 lines and the prompt one more, so whatever goes
// above a board must be a single line for the page to fit a screen of 24.
#include "announce.h"

#include <stdio.h>
#include <stdlib.h>

#include "screen.h"
#include "text_input.h"

enum {
    GLANCE_MILLISECONDS = 1100
};

// How long a page stays on a terminal once the next one is ready.
enum stay {
    STAY_NO_LONGER,
    STAY_FOR_A_GLANCE,
    STAY_UNTIL_ENTER
};

static const char ABOUT[] =
    "Battleship is for two players. Each has a fleet hidden in the sea, and\n"
    "tries to sink the other's. Aim with a row and a column, such as b3.\n"
    "\n"
    "A hit, shown as *, lets you fire again. A miss, shown as -, passes the\n"
    "turn, and firing at the same square twice is a miss. Sink every ship to\n"
    "win. Run out of shots first, and you lose.\n"
    "\n"
    "With --standard the board is 10 by 10 and has five ships. There is no\n"
    "limit on shots, turns alternate, and each sinking is announced.\n"
    "\n"
#ifdef HAVE_BATTLESHIP_SAVE
    "Type save in place of a shot to keep the game. --resume takes it up.\n"
#endif
    "Type quit at any prompt to leave. --help lists the flags.\n";

static void wait_for_enter(void) {
    char answer[ANSWER_SIZE];
    if (!ask_line("Press Enter to go on. ", answer, sizeof answer)) {
        exit(EXIT_SUCCESS);
    }
}

static void begin_page(enum stay stay) {
    static enum stay last_page = STAY_NO_LONGER;
    if (!screen_is_terminal()) {
        printf("\n");
    } else if (last_page == STAY_FOR_A_GLANCE) {
        screen_pause(GLANCE_MILLISECONDS);
    } else if (last_page == STAY_UNTIL_ENTER) {
        wait_for_enter();
    }
    screen_new_picture();
    last_page = stay;
}

static const char *name_of(const struct battle *battle, int player) {
    if (battle->players[player].computer_level != 0) {
        return "The computer";
    }
    return player == 0 ? "Player 1" : "Player 2";
}

void announce_title(void) {
    begin_page(STAY_NO_LONGER);
    printf("B A T T L E S H I P\n\n");
}

void announce_about(void) {
    begin_page(STAY_UNTIL_ENTER);
    printf("%s\n", ABOUT);
}

void announce_fleet(const struct battle *battle) {
    begin_page(STAY_UNTIL_ENTER);
    printf("Each player's fleet:\n");
    struct fleet fleet = rules_fleet(&battle->rules);
    for (int i = 0; i < fleet.kind_count; i++) {
        const struct ship_kind *kind = &fleet.kinds[i];
        printf("%5d %s%s (%c, length %d)\n", kind->count, kind->name,
               kind->count == 1 ? "" : "s", kind->letter, kind->length);
    }
    printf("\n");
}

void announce_turn(const struct battle *battle) {
    const struct player *player = &battle->players[battle->turn];
    begin_page(STAY_NO_LONGER);
    printf("%s to fire.", name_of(battle, battle->turn));
    if (!battle->rules.standard) {
        printf("   Shots left: %d", player->shots_left);
    }
    printf("   Hits: %d   Misses: %d\n", player->hits, player->misses);
}

void announce_shot(const struct battle *battle, struct report report) {
    static const char *const OUTCOMES[] = {
        [SHOT_MISS] = "a miss.",
        [SHOT_HIT] = "a hit!",
        [SHOT_REPEAT] = "a miss. That square was shot before.",
    };
    begin_page(report.sunk == NO_SHIP ? STAY_FOR_A_GLANCE : STAY_UNTIL_ENTER);
    printf("%s fires at %c%d: %s", name_of(battle, report.shooter),
           'A' + report.target.row, report.target.column + 1,
           OUTCOMES[report.result]);
    struct fleet fleet = rules_fleet(&battle->rules);
    for (int i = 0; i < fleet.kind_count; i++) {
        if (fleet.kinds[i].letter == report.sunk) {
            printf(" The %s is sunk!", fleet.kinds[i].name);
        }
    }
    printf("\n");
}

void announce_reveal(const struct battle *battle, int owner) {
    begin_page(STAY_UNTIL_ENTER);
    printf("%s %s %s's fleet:\n", name_of(battle, battle->turn),
           battle->phase == PHASE_ALL_SUNK ? "has sunk every ship, and wins!"
                                           : "is out of shots, and loses.",
           name_of(battle, owner));
}

// Battleship: reads the flags, and then hands over to the menu and the loop of
// lesson 18.
#include <limits.h>
#include <stdlib.h>
#include <time.h>

#include "battleship_game.h"
#include "computer.h"
#include "extras.h"
#include "flags.h"
#include "hooks.h"
#include "paint.h"
#include "settings.h"
#include "speaker.h"

static int play_from_menu(const struct rules *rules, bool is_resuming) {
    bool is_staying = true;
    if (is_resuming) {
        struct battle battle;
        if (!extras_resume(&battle)) {
            return EXIT_FAILURE;
        }
        is_staying = battle_play(&battle);
        battle_free(&battle);
    }
    while (is_staying && battle_menu()) {
        struct battle battle;
        if (!extras_set_up(&battle, rules)) {
            return EXIT_FAILURE;
        }
        is_staying = battle_play(&battle);
        battle_free(&battle);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char *argv[]) {
    struct rules rules = {NOT_SET, NOT_SET, NOT_SET, NOT_SET, false, false};
    int seed = (int)(time(NULL) % INT_MAX);
    bool is_mute = false;
    bool is_resuming = false;
    struct extras extras = {.save_path = DEFAULT_SAVE_PATH};
    const struct flag flags[] = {
        {"rows", "rows of the board, 1 to 26 (5)", .number = &rules.rows,
         .low = 1, .high = MAX_SIDE},
        {"columns", "columns of the board, 1 to 26 (5)",
         .number = &rules.columns, .low = 1, .high = MAX_SIDE},
        {"ships", "ships for each player (5)", .number = &rules.ships,
         .high = MAX_SHIPS},
        {"shots", "shots for each player (10)", .number = &rules.shots,
         .low = 1, .high = MAX_SHOTS},
        {"free-hits", "a hit costs no shot", .given = &rules.free_hits},
        {"standard", "10 by 10, five ships, no shot limit, alternate turns",
         .given = &rules.standard},
        {"computer", "play the computer, at level 1 to 3; implies --standard",
         .number = &extras.computer_level, .low = 1, .high = COMPUTER_LEVELS},
        {"resume", "go on with the game in which you typed save",
         .given = &is_resuming},
        {"file", "the file for save and --resume (" DEFAULT_SAVE_PATH ")",
         .text = &extras.save_path},
        {"seed", "the same number gives the same fleets", .number = &seed,
         .high = INT_MAX},
        {"mute", "no sound", .given = &is_mute},
    };
    flags_read(argc, argv, "Battleship: sink the hidden fleet.", flags,
               sizeof flags / sizeof flags[0]);
    if (!extras_choose(extras, &rules) || !settings_complete(&rules)) {
        return STATUS_USAGE;
    }

    srand((unsigned)seed);
    hooks_connect((struct hooks){.sound = is_mute ? NULL : speaker_play,
                                 .command = extras_command,
                                 .computer_aims = extras_computer_aims});
    screen_open(paint_battleship);
    return play_from_menu(&rules, is_resuming);
}

// Puts the results of lesson 19 into words.
#include "saving.h"

#include <stdio.h>

#ifdef HAVE_BATTLESHIP_SAVE

#include "battleship_save.h"

static bool holds_something_else(const char path[]) {
    struct battle old;
    const enum save_result result = battle_load(&old, path);
    if (result == SAVE_OK) {
        battle_free(&old);
    }
    return result == SAVE_FOREIGN || result == SAVE_TOO_BIG;
}

void saving_save(const struct battle *battle, const char path[]) {
    if (holds_something_else(path)) {
        printf("Not saved: %s holds something other than a saved game.\n"
               "Move that file away, and type save again.\n",
               path);
        return;
    }
    const enum save_result result = battle_save(battle, path);
    if (result == SAVE_OK) {
        printf("Saved in %s. Take it up again with --resume.\n", path);
    } else {
        printf("Cannot save in %s: %s.\n", path, save_problem(result));
    }
}

bool saving_resume(struct battle *battle, const char path[]) {
    const enum save_result result = battle_load(battle, path);
    if (result != SAVE_OK) {
        fprintf(stderr, "Cannot resume %s: %s.\n", path, save_problem(result));
    }
    return result == SAVE_OK;
}

#else

void saving_save(const struct battle *battle, const char path[]) {
    (void)battle;
    (void)path;
    printf("Saving needs lesson 19.\n");
}

bool saving_resume(struct battle *battle, const char path[]) {
    (void)battle;
    (void)path;
    fprintf(stderr, "Resuming needs lesson 19.\n");
    return false;
}

#endif

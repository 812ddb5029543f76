// libFuzzer's way in to lesson 19's reader of saved games. The checksum would
// stop nearly every input at the door, so each is given a right one.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "battleship_save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Whatever loads must save, and load again as the same game.
static void load_and_save(const char *text) {
    struct battle battle;
    if (save_inspect(text) != SAVE_OK || battle_from_text(&battle, text) != SAVE_OK) {
        return;
    }
    char first[SAVE_SIZE];
    char second[SAVE_SIZE];
    battle_to_text(&battle, first);
    battle_free(&battle);
    if (save_inspect(first) != SAVE_OK || battle_from_text(&battle, first) != SAVE_OK) {
        abort();
    }
    battle_to_text(&battle, second);
    battle_free(&battle);
    if (strcmp(first, second) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char text[SAVE_SIZE];
    size = size < sizeof text ? size : sizeof text - 1;
    memcpy(text, data, size);
    text[size] = 0;
    load_and_save(text);
    const size_t length = strlen(text);
    snprintf(text + length, sizeof text - length, "check %d\n", save_checksum(text, length));
    load_and_save(text);
    return 0;
}

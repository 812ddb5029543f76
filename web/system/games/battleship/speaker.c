// In place of games/battleship/speaker.c, which starts a process: the page plays the sound.
#include "speaker.h"

#include <stdio.h>
#include <stdlib.h>

#include "synth.h"

__attribute__((import_module("host"), import_name("sound"))) void host_sound(const char *wave,
                                                                             size_t size);

void speaker_play(enum sound sound) {
    char *wave = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&wave, &size);
    if (file != NULL) {
        synth_write(file, sound);
        fclose(file);
        host_sound(wave, size);
        free(wave);
    }
}

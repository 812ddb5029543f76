// Each sound gets a process of its own, so the game never waits for one. The
// sound is kept in a file that lives only in memory and has no name, so there
// is nothing to clear up, however the game ends.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // for memfd_create
#endif
#include "speaker.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "synth.h"

enum {
    NAME_SIZE = 16,
    BELL_GAP_NANOSECONDS = 200 * 1000 * 1000
};

// For PipeWire, PulseAudio and ALSA. One may be installed and yet not work.
static char programs[][NAME_SIZE] = {"pw-play", "paplay", "aplay"};

static bool put_on_stdin(enum sound sound) {
    int memory = memfd_create("sound", MFD_CLOEXEC);
    if (memory < 0 || dup2(memory, STDIN_FILENO) < 0) {
        return false;
    }
    FILE *file = fdopen(memory, "w");
    if (file == NULL) {
        return false;
    }
    synth_write(file, sound);
    bool is_written = !ferror(file);
    return fclose(file) == 0 && is_written;
}

static bool play_stdin(char program[]) {
    // The three disagree about what "-" means, but they all take a path.
    char path[] = "/dev/stdin";
    char *arguments[] = {program, path, NULL};
    pid_t player = 0;
    int status = 0;
    return lseek(STDIN_FILENO, 0, SEEK_SET) == 0 &&
           posix_spawnp(&player, program, NULL, NULL, arguments, environ) ==
               0 &&
           waitpid(player, &status, 0) == player && status == 0;
}

static void ring_bell(int terminal, enum sound sound) {
    dprintf(terminal, "\a");
    if (sound == SOUND_HIT) {
        nanosleep(&(struct timespec){.tv_nsec = BELL_GAP_NANOSECONDS}, NULL);
        dprintf(terminal, "\a");
    }
}

// A player's complaints must not spoil the picture, and whoever reads the
// game's output through a pipe must not be kept waiting for its end.
static bool silence_output(void) {
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    return nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 &&
           dup2(nowhere, STDERR_FILENO) >= 0;
}

static void play_to_the_end(enum sound sound) {
    int terminal =
        isatty(STDOUT_FILENO) ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0) : -1;
    if (silence_output() && put_on_stdin(sound)) {
        for (size_t i = 0; i < sizeof programs / sizeof programs[0]; i++) {
            if (play_stdin(programs[i])) {
                return;
            }
        }
    }
    if (terminal >= 0) {
        ring_bell(terminal, sound);
    }
}

// The child starts a grandchild and leaves. The game waits only for the child,
// and the system collects the orphan. Both leave by _exit, which does not print
// their copies of the game's unwritten output.
void speaker_play(enum sound sound) {
    pid_t child = fork();
    if (child == 0) {
        if (fork() == 0) {
            play_to_the_end(sound);
        }
        _exit(EXIT_SUCCESS);
    }
    if (child > 0) {
        waitpid(child, NULL, 0);
    }
}

// Battleship's sounds, as the system's player receives them. Scripts stand in for all three
// players, so no test makes a noise.
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support.h"

enum {
    MOST_SAMPLES = 100000,
    AUDIBLE = INT16_MAX / 10
};

static const char BROKEN[] = "echo 'no sound server' >&2; exit 1";
static const char RECORDER[] = "cat \"$1\" > heard/.$$ && mv heard/.$$ heard/$$";

// Whatever is left running when a command ends is killed. All that the game starts inherits
// descriptor 3, so `cat` reads on until the last of them has ended.
static const char SESSION[] = "\"$@\" 3>&1 | cat";

// The plain WAV header, on a machine that stores the lowest byte first.
struct wav {
    char riff[4];
    uint32_t riff_size;
    char wave_format[8];
    uint32_t format_size;
    uint16_t encoding;
    uint16_t channels;
    uint32_t rate;
    uint32_t bytes_a_second;
    uint16_t frame_size;
    uint16_t bits;
    char data[4];
    uint32_t data_size;
};

struct sound {
    double seconds;
    double hertz; // judged by how often the wave crosses zero
};

static void install(const char *copy, const char *name, const char *script) {
    const char *path = path_join("players", name);
    write_text(copy, path, format("#!/bin/sh\ncd \"$COPY\" || exit\n%s\n", script));
    cr_assert_eq(chmod(path_join(copy, path), S_IRWXU), 0);
}

static const char *copy_with(const char *pw_play, const char *paplay, const char *aplay) {
    const char *copy = copy_course("15-18");
    cr_assert_eq(mkdir(path_join(copy, "heard"), S_IRWXU), 0);
    install(copy, "pw-play", pw_play);
    install(copy, "paplay", paplay);
    install(copy, "aplay", aplay);
    return copy;
}

// On this board a first shot always hits, and a repeat misses.
static const char *run_session(const char *copy, const char *session, const char *flags,
                               const char *shots) {
    struct command command =
        course_command(copy, STRINGS("play", "GAME=battleship",
                                     format("ARGS=--rows 1 --ships 3 --columns 3 %s", flags)));
    struct strings words =
        STRINGS("sh", "-c", format("PATH=\"$COPY/players:$PATH\"\n%s", session), "sh");
    strings_add_all(&words, command.words);
    command.words = words;
    command.input = format("1\n%s", shots);
    command.wall_seconds = PATIENCE_SECONDS;
    APPEND(command.variables, format("COPY=%s", copy));
    const struct ending ending = run(command);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return ending.output;
}

static struct strings recordings(const char *copy) {
    return folder_paths(path_join(copy, "heard"), "");
}

static void check_header(const struct wav *wav, size_t samples) {
    cr_assert_arr_eq(wav->riff, "RIFF", sizeof wav->riff);
    cr_assert_arr_eq(wav->wave_format, "WAVEfmt ", sizeof wav->wave_format);
    cr_assert_arr_eq(wav->data, "data", sizeof wav->data);
    cr_assert_eq(wav->data_size, samples * sizeof(int16_t));
    cr_assert_eq(wav->riff_size, wav->data_size + sizeof *wav - 8);
    cr_assert(wav->format_size == 16 && wav->encoding == 1 && wav->channels == 1);
    cr_assert(wav->bits == 16 && wav->frame_size == 2 && wav->bytes_a_second == 2 * wav->rate);
    cr_assert_geq(wav->rate, 8000);
}

static struct sound listen_to(const char *path) {
    static int16_t samples[MOST_SAMPLES];
    struct wav wav;
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file);
    cr_assert_eq(fread(&wav, sizeof wav, 1, file), 1);
    const size_t count = fread(samples, sizeof samples[0], MOST_SAMPLES, file);
    fclose(file);
    check_header(&wav, count);

    double crossings = 0;
    double loud = 0;
    for (size_t i = 1; i < count; i++) {
        crossings += (samples[i - 1] < 0) != (samples[i] < 0);
        loud += abs(samples[i]) > AUDIBLE;
    }
    cr_assert_gt(loud / wav.rate, 0.05, "it is too quiet, or too short, to be heard");
    const double seconds = (double)count / wav.rate;
    return (struct sound){seconds, crossings / 2 / seconds};
}

Test(sound, a_hit_is_long_and_low_and_a_miss_is_short_and_high) {
    const char *copy = copy_with(RECORDER, BROKEN, BROKEN);
    run_session(copy, SESSION, "", "a1\na2\na1\n");
    const struct strings heard = recordings(copy);
    cr_assert_eq(heard.count, 3);

    // They may finish in any order. The sound that came twice is the hit.
    const struct sound sounds[] = {listen_to(heard.items[0]), listen_to(heard.items[1]),
                                   listen_to(heard.items[2])};
    size_t shortest = 0;
    for (size_t i = 1; i < heard.count; i++) {
        shortest = sounds[i].seconds < sounds[shortest].seconds ? i : shortest;
    }
    const struct sound miss = sounds[shortest];
    for (size_t i = 1; i < heard.count; i++) {
        const struct sound hit = sounds[(shortest + i) % heard.count];
        cr_assert_gt(hit.seconds, 2 * miss.seconds);
        cr_assert_gt(miss.hertz, 2 * hit.hertz, "%f and %f Hz", miss.hertz, hit.hertz);
        cr_assert_gt(hit.hertz, 80);
    }
}

Test(sound, a_broken_player_is_passed_over_in_silence) {
    const char *copy = copy_with(BROKEN, format("cat > /dev/null; %s", BROKEN), RECORDER);
    assert_lacks(run_session(copy, SESSION, "", "a1\n"), "no sound server");
    listen_to(recordings(copy).items[0]);
}

// The player cannot end until its pipe is read, which is only once the game is over.
Test(sound, a_slow_player_does_not_hold_up_the_game) {
    const char *copy = copy_with("echo still playing > heard/pipe", BROKEN, BROKEN);
    cr_assert_eq(mkfifo(path_join(copy, "heard/pipe"), S_IRWXU), 0);
    const char *output = run_session(copy, "\"$@\" | cat; cat heard/pipe", "", "a1\na2\na3\n");
    assert_has(output, "and wins!");
    assert_has(output, "still playing");
}

Test(sound, mute_starts_no_player) {
    const char *copy = copy_with(RECORDER, RECORDER, RECORDER);
    const char *output = run_session(copy, SESSION, "--mute", "a1\na1\n");
    assert_has(output, "a miss");
    assert_lacks(output, "\a");
    cr_assert_eq(recordings(copy).count, 0);
}

static int bells_on(int terminal) {
    int bells = 0;
    struct pollfd waiting = {.fd = terminal, .events = POLLIN};
    char byte = 0;
    while (poll(&waiting, 1, 0) > 0 && read(terminal, &byte, 1) == 1) {
        bells += byte == '\a';
    }
    return bells;
}

Test(sound, with_no_working_player_only_a_terminal_gets_the_bell) {
    const char *last_resort = format("touch heard/$$; %s", BROKEN);
    const char *copy = copy_with(BROKEN, BROKEN, last_resort);
    assert_lacks(run_session(copy, SESSION, "", "a1\n"), "\a");
    cr_assert_eq(recordings(copy).count, 1);

    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    cr_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const char *session = replaced(SESSION, "|", format("> %s |", ptsname(terminal)));
    run_session(copy, session, "", "a1\na1\n");
    cr_assert_eq(bells_on(terminal), 3, "a hit rings twice, and a miss once");
    close(terminal);
}

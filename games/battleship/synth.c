// A sound is a list of samples: where the loudspeaker's cone should be, from
// -1 to 1, many thousand times a second. A hit is a long, low explosion. A
// miss is a short, high plop.
#include "synth.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>

enum {
    RATE = 22050, // samples a second
    SAMPLE_BYTES = 2,
    BOOM_SAMPLES = RATE * 4 / 5,
    PLOP_SAMPLES = RATE / 4,
    FORMAT_BYTES = 16, // the size of a WAV file's "fmt " part
    HEADER_BYTES = 36, // from the word WAVE to the first sample
    PLAIN_SAMPLES = 1 // the code for no compression
};

static const double FULL_CIRCLE = 6.283185307179586;
static const double VOLUME = 0.8;

static const double BOOM_HERTZ = 90;
static const double RUMBLE_SMOOTHING = 0.08;
static const double RUMBLE_GAIN = 10;
static const double PLOP_HERTZ = 700;
static const double PLOP_RISE = 3000; // hertz a second

// Noise with its hiss smoothed away, over a deep note.
static double boom(double seconds) {
    // Not rand, whose sequence belongs to the fleets.
    static uint32_t noise = 1;
    static double rush = 0;
    static double rumble = 0;
    noise = noise * 1664525U + 1013904223U;
    rush += RUMBLE_SMOOTHING * (2.0 * noise / UINT32_MAX - 1 - rush);
    rumble += RUMBLE_SMOOTHING * (rush - rumble);
    return tanh(RUMBLE_GAIN * rumble + sin(FULL_CIRCLE * BOOM_HERTZ * seconds));
}

// A pure note that slides upwards, as a bubble's does.
static double plop(double seconds) {
    double cycles = (PLOP_HERTZ + PLOP_RISE * seconds / 2) * seconds;
    return sin(FULL_CIRCLE * cycles);
}

// WAV stores a number's lowest byte first.
static void put_number(FILE *file, uint32_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((unsigned char)(number >> (CHAR_BIT * i)), file);
    }
}

static void put_header(FILE *file, uint32_t samples) {
    fputs("RIFF", file);
    put_number(file, HEADER_BYTES + samples * SAMPLE_BYTES, 4);
    fputs("WAVEfmt ", file);
    put_number(file, FORMAT_BYTES, 4);
    put_number(file, PLAIN_SAMPLES, 2);
    put_number(file, 1, 2); // one channel
    put_number(file, RATE, 4);
    put_number(file, RATE * SAMPLE_BYTES, 4);
    put_number(file, SAMPLE_BYTES, 2);
    put_number(file, SAMPLE_BYTES * CHAR_BIT, 2);
    fputs("data", file);
    put_number(file, samples * SAMPLE_BYTES, 4);
}

void synth_write(FILE *file, enum sound sound) {
    uint32_t samples = sound == SOUND_HIT ? BOOM_SAMPLES : PLOP_SAMPLES;
    put_header(file, samples);
    for (uint32_t i = 0; i < samples; i++) {
        double seconds = (double)i / RATE;
        double wave = sound == SOUND_HIT ? boom(seconds) : plop(seconds);
        double left = 1 - (double)i / samples;
        long level = lround(wave * left * left * VOLUME * INT16_MAX);
        put_number(file, (uint32_t)level, SAMPLE_BYTES);
    }
}

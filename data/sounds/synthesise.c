/* Writes one of the game's sound effects as 16-bit mono WAV: synthesise NAME FILE.
 * The notes are all of one pentatonic scale, so any that overlap still agree. */

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RATE 44100
#define MAX_SAMPLES (4 * RATE)
#define MIDDLE_C 261.63
/* A note has faded to about a hundredth after this many time constants. */
#define RING 4.5

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define NOTES(...) (const int[]){__VA_ARGS__}, LENGTH(((const int[]){__VA_ARGS__}))

static double samples[MAX_SAMPLES];
static int length;

/* Degree 0 is middle C, and five degrees make an octave. */
static double pitch(int degree)
{
    static const int semitones[] = {0, 2, 4, 7, 9};
    const int octave = (degree + 10) / 5 - 2;

    return MIDDLE_C * pow(2, octave + semitones[(degree + 10) % 5] / 12.0);
}

static void add(int index, double value)
{
    if (index >= MAX_SAMPLES)
        return;
    samples[index] += value;
    if (index >= length)
        length = index + 1;
}

/* Keeps a note's two ends from clicking. */
static double edges(int index, int count)
{
    return fmin((double)index / RATE / 0.003, 1) * fmin((count - index) / (0.02 * RATE), 1);
}

/* Like a marimba bar: a soft attack, and a high partial that dies early. */
static void strike(double at, int degree, double decay, double loudness)
{
    const int start = (int)(at * RATE);
    const int count = (int)(RING * decay * RATE);

    for (int i = 0; i < count; i++) {
        const double time = (double)i / RATE;
        const double phase = 2 * M_PI * pitch(degree) * time;
        const double tone = sin(phase) + 0.25 * sin(2 * phase) * exp(-time / decay) +
                            0.15 * sin(4 * phase) * exp(-4 * time / decay);

        add(start + i, loudness * edges(i, count) * exp(-time / decay) * tone);
    }
}

static void run(double at, const int *degrees, int count, double gap, double decay, double loudness)
{
    for (int i = 0; i < count; i++)
        strike(at + i * gap, degrees[i], decay, loudness);
}

/* A tone that swells and fades while it slides from one note to another. */
static void glide(double at, int from, int to, double duration, double loudness)
{
    const int count = (int)(duration * RATE);
    double phase = 0;

    for (int i = 0; i < count; i++) {
        const double progress = (double)i / count;

        phase += 2 * M_PI * pitch(from) * pow(pitch(to) / pitch(from), progress) / RATE;
        add((int)(at * RATE) + i,
            loudness * sin(M_PI * progress) * (sin(phase) + 0.2 * sin(2 * phase)));
    }
}

/* A falling tone under a puff of dull noise. */
static void drum(double at, double decay, double loudness)
{
    const int count = (int)(RING * decay * RATE);
    uint32_t seed = 1;
    double noise = 0;
    double phase = 0;

    for (int i = 0; i < count; i++) {
        const double time = (double)i / RATE;

        seed = seed * 1664525 + 1013904223;
        noise += 0.06 * (2.0 * seed / UINT32_MAX - 1 - noise);
        phase += 2 * M_PI * pitch(-8) * (1 + 1.5 * exp(-time / 0.03)) / RATE;
        add((int)(at * RATE) + i, loudness * edges(i, count) * exp(-time / decay) *
                                      (sin(phase) + 3 * noise * exp(-time / decay)));
    }
}

/* A bell's partials are not harmonics, and the higher die sooner. Low, it is a gong. */
static void bell(double at, int degree, double decay, double loudness)
{
    static const double partials[] = {1, 2.01, 2.76, 4.07, 5.4};
    const int count = (int)(RING * decay * RATE);

    for (int i = 0; i < count; i++) {
        const double time = (double)i / RATE;
        double tone = 0;

        for (int k = 0; k < LENGTH(partials); k++)
            tone += sin(2 * M_PI * pitch(degree) * partials[k] * time) *
                    exp(-time * (1 + 0.5 * k) / decay) / (k + 1);
        add((int)(at * RATE) + i, loudness * edges(i, count) * tone);
    }
}

/* Noise, from dull at a `brightness` near 0 to white at 1. It swells for `attack` seconds and dies
 * away over the rest: a breath with a long attack, and a crack with none. */
static void hiss(double at, double attack, double duration, double brightness, double loudness)
{
    const int count = (int)(duration * RATE);
    uint32_t seed = (uint32_t)(at * RATE) + 1;
    double noise = 0;

    for (int i = 0; i < count; i++) {
        const double time = (double)i / RATE;
        const double level =
            time < attack ? time / attack : pow((duration - time) / (duration - attack), 3);

        seed = seed * 1664525 + 1013904223;
        noise += brightness * (2.0 * seed / UINT32_MAX - 1 - noise);
        add((int)(at * RATE) + i, loudness * edges(i, count) * level * noise / sqrt(brightness));
    }
}

static void compose_play(const char *name)
{
    if (strcmp(name, "select") == 0) {
        strike(0, 8, 0.018, 0.16);
    } else if (strncmp(name, "match-", 6) == 0) {
        const int step = (int)strtol(name + 6, NULL, 10);

        run(0, NOTES(4 + step, 7 + step), 0.055, 0.07, 0.17);
    } else if (strcmp(name, "refusal") == 0) {
        run(0, NOTES(-1, -3), 0.08, 0.035, 0.22);
    } else if (strcmp(name, "wrong") == 0) {
        glide(0, -1, -2, 0.14, 0.24);
        glide(0.15, -3, -6, 0.3, 0.26);
        drum(0, 0.04, 0.14);
    } else if (strcmp(name, "not-yet") == 0) {
        run(0, NOTES(5, 7), 0.11, 0.06, 0.11);
    } else if (strcmp(name, "shuffle") == 0) {
        run(0, NOTES(5, 9, 6, 10, 4, 8, 7, 11, 6, 10), 0.034, 0.016, 0.12);
    } else if (strcmp(name, "low-time") == 0) {
        run(0, NOTES(9, 4, 9, 4), 0.17, 0.045, 0.18);
    } else if (strcmp(name, "win") == 0) {
        run(0, NOTES(5, 6, 7, 8, 9), 0.085, 0.1, 0.13);
        strike(0.48, 10, 0.22, 0.14);
        run(0.48, NOTES(7, 0), 0, 0.22, 0.08);
    } else if (strcmp(name, "loss") == 0) {
        run(0, NOTES(4, 2, 1, -1), 0.19, 0.15, 0.16);
    }
}

/* All but the first sound over a match, and wait for what they go with on the board. */
static void compose_trait(const char *name)
{
    if (strcmp(name, "held") == 0) {
        run(0, NOTES(1, 1), 0.09, 0.014, 0.2);
        hiss(0, 0, 0.04, 0.2, 0.08);
    } else if (strcmp(name, "ice") == 0) {
        hiss(0.1, 0, 0.09, 0.8, 0.16);
        for (int i = 0; i < 5; i++)
            bell(0.12 + 0.045 * i, 17 - i * 3 % 5, 0.03, 0.055 - 0.007 * i);
    } else if (strcmp(name, "cloud") == 0) {
        hiss(0.06, 0.14, 0.55, 0.05, 0.14);
        glide(0.1, 8, 12, 0.35, 0.045);
    } else if (strcmp(name, "key") == 0) {
        for (int i = 0; i < 3; i++)
            bell(0.1 + 0.06 * i, 14 + i % 2 * 2, 0.04, 0.06);
    } else if (strcmp(name, "padlock") == 0) {
        glide(0.04, 7, 13, 0.28, 0.05);
        hiss(0.33, 0, 0.035, 0.6, 0.2);
        hiss(0.39, 0, 0.05, 0.3, 0.2);
        run(0.42, NOTES(8, 10, 13), 0.06, 0.08, 0.1);
    } else if (strcmp(name, "firecracker") == 0) {
        drum(0.1, 0.045, 0.2);
        hiss(0.1, 0, 0.16, 0.6, 0.24);
        for (int i = 0; i < 6; i++)
            hiss(0.24 + 0.055 * i + 0.012 * (i * 3 % 4), 0, 0.045, 0.7, 0.18 - 0.022 * i);
    } else if (strcmp(name, "fizzle") == 0) {
        hiss(0.1, 0.03, 0.5, 0.7, 0.06);
        glide(0.15, 6, 1, 0.35, 0.05);
    }
}

static void compose_item(const char *name)
{
    if (strcmp(name, "compass") == 0) {
        run(0, NOTES(8, 10, 8, 10), 0.05, 0.014, 0.11);
        bell(0.22, 10, 0.11, 0.12);
    } else if (strcmp(name, "bomb") == 0) {
        drum(0, 0.12, 0.3);
        run(0.09, NOTES(12, 9, 11, 7), 0.05, 0.014, 0.05);
    } else if (strcmp(name, "shield") == 0) {
        glide(0, 0, 5, 0.2, 0.11);
        run(0.15, NOTES(5, 8), 0, 0.13, 0.11);
    } else if (strcmp(name, "mirror") == 0) {
        glide(0, 5, 12, 0.4, 0.08);
        glide(0, 12, 5, 0.4, 0.08);
    } else if (strcmp(name, "obstacle") == 0) {
        run(0, NOTES(0, -2, -4), 0.11, 0.03, 0.18);
        drum(0.22, 0.05, 0.16);
    } else if (strcmp(name, "blindfold") == 0) {
        glide(0, 7, -2, 0.5, 0.14);
    } else if (strcmp(name, "item-earned") == 0) {
        bell(0.1, 10, 0.05, 0.08);
        bell(0.17, 13, 0.08, 0.08);
    }
}

static void compose_race(const char *name)
{
    if (strcmp(name, "attack-warning") == 0) {
        glide(0, 4, 7, 0.15, 0.16);
        glide(0.19, 4, 7, 0.15, 0.16);
    } else if (strcmp(name, "attack-blocked") == 0) {
        drum(0, 0.025, 0.12);
        bell(0, 8, 0.1, 0.14);
    } else if (strcmp(name, "count") == 0) {
        strike(0, 5, 0.07, 0.22);
    } else if (strcmp(name, "go") == 0) {
        run(0, NOTES(10, 8, 5), 0, 0.15, 0.1);
    } else if (strcmp(name, "lead-taken") == 0) {
        run(0, NOTES(3, 5, 8), 0.07, 0.06, 0.14);
    } else if (strcmp(name, "lead-lost") == 0) {
        run(0, NOTES(6, 4, 1), 0.09, 0.06, 0.14);
    } else if (strcmp(name, "rival-close") == 0) {
        for (int beat = 0; beat < 3; beat++)
            drum(0.15 * beat, 0.035, 0.14);
        run(0, NOTES(4, 4, 6), 0.15, 0.03, 0.12);
    }
}

/* Each is longer and fuller than the one before. */
static void compose_moment(const char *name)
{
    if (strcmp(name, "long-combo") == 0) {
        run(0, NOTES(8, 9, 10, 12, 13), 0.045, 0.07, 0.1);
    } else if (strcmp(name, "third-star") == 0) {
        run(0, NOTES(5, 7, 8, 10, 12), 0.06, 0.09, 0.11);
        run(0.32, NOTES(5, 8), 0, 0.2, 0.08);
        bell(0.32, 15, 0.2, 0.08);
    } else if (strcmp(name, "chapter") == 0) {
        drum(0, 0.07, 0.14);
        run(0, NOTES(3, 4, 5, 7, 6, 8), 0.13, 0.12, 0.14);
        run(0.85, NOTES(5, 7, 8, 10), 0.025, 0.3, 0.08);
        bell(0.85, -5, 0.3, 0.1);
    } else if (strcmp(name, "finale") == 0) {
        run(0, NOTES(0, 1, 2, 3, 4, 5, 6, 7), 0.045, 0.08, 0.09);
        run(0.42, NOTES(8, 8, 9, 10, 9, 8, 9, 11), 0.16, 0.13, 0.14);
        run(0.42, NOTES(0, 2, -1, 3), 0.32, 0.2, 0.09);
        for (int beat = 0; beat < 5; beat++)
            drum(0.42 + 0.335 * beat, 0.07, 0.13);
        run(1.76, NOTES(0, 5, 7, 8, 10), 0.025, 0.45, 0.08);
        bell(1.76, -5, 0.48, 0.12);
        run(2.1, NOTES(12, 13, 15, 13, 15, 17), 0.09, 0.12, 0.04);
    }
}

static void put(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fputc((int)(value >> 8 * i & 0xff), file);
}

static void write_wav(FILE *file)
{
    const uint32_t size = 2 * (uint32_t)length;

    fputs("RIFF", file);
    put(file, 36 + size, 4);
    fputs("WAVEfmt ", file);
    put(file, 16, 4);
    put(file, 1, 2); /* PCM */
    put(file, 1, 2); /* channels */
    put(file, RATE, 4);
    put(file, 2 * RATE, 4); /* bytes a second */
    put(file, 2, 2);        /* bytes a sample */
    put(file, 16, 2);       /* bits a sample */
    fputs("data", file);
    put(file, size, 4);
    for (int i = 0; i < length; i++)
        put(file, (uint32_t)lround(samples[i] * INT16_MAX), 2);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        compose_play(argv[1]);
        compose_trait(argv[1]);
        compose_item(argv[1]);
        compose_race(argv[1]);
        compose_moment(argv[1]);
    }
    if (length == 0) {
        fputs("Usage: synthesise NAME FILE, with NAME one of the game's sounds\n", stderr);
        return 2;
    }

    FILE *file = fopen(argv[2], "wb");
    if (file != NULL)
        write_wav(file);
    if (file == NULL || fclose(file) != 0) {
        perror(argv[2]);
        return 1;
    }
    return 0;
}

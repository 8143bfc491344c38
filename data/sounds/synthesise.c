/* Writes one of the game's sound effects as 16-bit mono WAV: synthesise NAME FILE.
 * All are struck notes of one pentatonic scale, so any that overlap still agree. */

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RATE 44100
#define MAX_SAMPLES (2 * RATE)
#define MIDDLE_C 261.63
/* A note has faded to about a hundredth after this many time constants. */
#define RING 4.5

static double samples[MAX_SAMPLES];
static int length;

/* Degree 0 is middle C, and five degrees make an octave. */
static double pitch(int degree)
{
    static const int semitones[] = {0, 2, 4, 7, 9};
    const int octave = (degree + 10) / 5 - 2;

    return MIDDLE_C * pow(2, octave + semitones[(degree + 10) % 5] / 12.0);
}

/* Like a marimba bar: a soft attack, and a high partial that dies early. */
static void strike(double at, int degree, double decay, double loudness)
{
    const int start = (int)(at * RATE);
    const int count = (int)(RING * decay * RATE);

    for (int i = 0; i < count && start + i < MAX_SAMPLES; i++) {
        const double time = (double)i / RATE;
        const double phase = 2 * M_PI * pitch(degree) * time;
        const double tone = sin(phase) + 0.25 * sin(2 * phase) * exp(-time / decay) +
                            0.15 * sin(4 * phase) * exp(-4 * time / decay);
        const double edges = fmin(time / 0.003, 1) * fmin((count - i) / (0.02 * RATE), 1);

        samples[start + i] += loudness * edges * exp(-time / decay) * tone;
        if (start + i >= length)
            length = start + i + 1;
    }
}

static void run(const int *degrees, int count, double gap, double decay, double loudness)
{
    for (int i = 0; i < count; i++)
        strike(i * gap, degrees[i], decay, loudness);
}

static void compose(const char *name)
{
    if (strcmp(name, "select") == 0) {
        strike(0, 8, 0.018, 0.16);
    } else if (strncmp(name, "match-", 6) == 0) {
        const int step = (int)strtol(name + 6, NULL, 10);

        run((const int[]){4 + step, 7 + step}, 2, 0.055, 0.07, 0.17);
    } else if (strcmp(name, "refusal") == 0) {
        run((const int[]){-1, -3}, 2, 0.08, 0.035, 0.22);
    } else if (strcmp(name, "shuffle") == 0) {
        run((const int[]){5, 9, 6, 10, 4, 8, 7, 11, 6, 10}, 10, 0.034, 0.016, 0.12);
    } else if (strcmp(name, "low-time") == 0) {
        run((const int[]){9, 4, 9, 4}, 4, 0.17, 0.045, 0.18);
    } else if (strcmp(name, "win") == 0) {
        run((const int[]){5, 6, 7, 8, 9}, 5, 0.085, 0.1, 0.13);
        strike(0.48, 10, 0.22, 0.14);
        strike(0.48, 7, 0.22, 0.08);
        strike(0.48, 0, 0.22, 0.08);
    } else if (strcmp(name, "loss") == 0) {
        run((const int[]){4, 2, 1, -1}, 4, 0.19, 0.15, 0.16);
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
    if (argc == 3)
        compose(argv[1]);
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

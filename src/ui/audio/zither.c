#include "ui/audio/zither.h"

#include <math.h>

#define N_STRINGS 16
#define STRING_SAMPLES 1024 /* longer than the lowest note's period */
#define RETUNE_SAMPLES 16
#define LOUDNESS 0.34
#define INAUDIBLE 1e-4

#define HARMONICS 14
#define PLUCKED_AT 0.14 /* of the string's length: near the bridge, which sounds bright */
#define MUTED_SECONDS 0.12
#define BEND_WAITS_SECONDS 0.07
#define BEND_SECONDS 0.16
#define VIBRATO_HERTZ 5.2
#define VIBRATO_SEMITONES 0.3

#define N_ECHOES 4
#define ECHO_SAMPLES 4096
#define ECHO_FEEDBACK 0.74
#define ROOM_SHARE 0.07
static const int echo_delays[N_ECHOES] = {1789, 2243, 2843, 3467}; /* primes, so they never agree */

/* The Karplus-Strong method: a wave runs round a loop one period long, and each lap leaves it
 * quieter and rounder. Changing the loop's length bends the note. */
typedef struct {
    LlkNote note;
    float wave[STRING_SAMPLES];
    int age;          /* in samples */
    double period;    /* in samples */
    double first_lap; /* the period when it was plucked */
    double ring;      /* the seconds that it takes to lose 60 dB */
    double kept;      /* after a lap */
    double level;     /* an upper estimate; 0 when the string is free */
} String;

struct LlkZither {
    String strings[N_STRINGS];
    float echoes[N_ECHOES][ECHO_SAMPLES];
    double muffled[N_ECHOES];
    guint clock;
};

LlkZither *llk_zither_new(void)
{
    return g_new0(LlkZither, 1);
}

void llk_zither_free(LlkZither *zither)
{
    g_free(zither);
}

/* From 0 to 1, smoothly. */
static double ease(double progress)
{
    const double clamped = CLAMP(progress, 0, 1);

    return clamped * clamped * (3 - 2 * clamped);
}

/* The left hand's work: it presses the string behind the bridge, once the note has sounded. */
static void retune(String *string)
{
    const double time = (double)string->age / LLK_SAMPLE_RATE;
    double pitch = string->note.pitch;

    pitch -= string->note.pressed * (1 - ease((time - BEND_WAITS_SECONDS) / BEND_SECONDS));
    if (string->note.vibrato)
        pitch += VIBRATO_SEMITONES * ease(2 * time - 0.4) * sin(2 * G_PI * VIBRATO_HERTZ * time);
    string->period = LLK_SAMPLE_RATE / (440 * exp2((pitch - 69) / 12));

    const double loss = log(1000) / (string->ring * LLK_SAMPLE_RATE);

    string->kept = exp(-loss * string->period);
    string->level *= 1 - loss * RETUNE_SAMPLES;
    if (string->level < INAUDIBLE)
        string->level = 0;
}

void llk_zither_pluck(LlkZither *zither, const LlkNote *note)
{
    String *quietest = &zither->strings[0];

    for (String *string = zither->strings; string < zither->strings + N_STRINGS; string++) {
        /* The finger stops what the string was sounding. */
        if (string->note.pitch == note->pitch)
            string->ring = MUTED_SECONDS;
        if (string->level < quietest->level)
            quietest = string;
    }
    *quietest = (String){
        .note = *note,
        .ring = 4.2 * exp2((60 - note->pitch) / 36.0),
        .level = note->force,
    };
    retune(quietest);
    quietest->first_lap = quietest->period;
}

/* The first lap. It has harmonics in place of the method's usual noise, so that every note has the
 * same voice; a gentler pluck has fewer of the high ones. */
static double excite(const String *string)
{
    const double phase = 2 * G_PI * string->age / string->first_lap;
    const double softness = 0.3 - 0.2 * string->note.force;
    double sum = 0;

    for (int k = 1; k <= HARMONICS; k++)
        sum += sin(k * phase) * sin(G_PI * k * PLUCKED_AT) * exp(-softness * k) / k;
    return string->note.force * sum;
}

static double wave_at(const String *string, int age)
{
    return string->wave[(guint)age % STRING_SAMPLES];
}

/* A quadratic B-spline reads between samples. It is also the loop's low-pass filter, and unlike a
 * straight line it dulls every pitch alike. */
static double sound(String *string)
{
    const int lap = (int)(string->period + 0.5);
    const double offset = lap - string->period;
    const int then = string->age - lap;
    double value =
        string->kept * (0.5 * (0.5 - offset) * (0.5 - offset) * wave_at(string, then - 1) +
                        (0.75 - offset * offset) * wave_at(string, then) +
                        0.5 * (0.5 + offset) * (0.5 + offset) * wave_at(string, then + 1));

    if (string->age < string->first_lap)
        value += excite(string);
    string->wave[string->age++ % STRING_SAMPLES] = (float)value;
    if (string->age % RETUNE_SAMPLES == 0)
        retune(string);
    return value;
}

static double reverberate(LlkZither *zither, double dry)
{
    double wet = 0;

    for (int i = 0; i < N_ECHOES; i++) {
        const double echo =
            zither->echoes[i][(zither->clock - (guint)echo_delays[i]) % ECHO_SAMPLES];

        zither->muffled[i] += 0.35 * (echo - zither->muffled[i]);
        zither->echoes[i][zither->clock % ECHO_SAMPLES] =
            (float)(dry + ECHO_FEEDBACK * zither->muffled[i]);
        wet += zither->muffled[i];
    }
    zither->clock++;
    return wet;
}

double llk_zither_next(LlkZither *zither)
{
    double dry = 0;

    for (String *string = zither->strings; string < zither->strings + N_STRINGS; string++) {
        if (string->level > 0)
            dry += sound(string);
    }
    return LOUDNESS * (dry + ROOM_SHARE * reverberate(zither, dry));
}

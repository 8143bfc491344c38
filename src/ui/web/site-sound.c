#include "ui/web/site-sound.h"

#include <math.h>

#include "ui/audio/speaker.h"

/* The highest note is 2.6 kHz, so a quarter of the rate loses only partials that die early. */
#define STRIDE 4
#define CUTOFF_HZ 4900.0
#define REACH 32 /* of the filter to each side, in samples */
#define WAVE_FORMAT_MULAW 7

/* A sinc under a Hann window. Without it, a bell's high partials would come back as wrong notes. */
static void design_filter(double taps[2 * REACH + 1])
{
    const double band = 2 * CUTOFF_HZ / LLK_SOUND_RATE;

    for (int i = -REACH; i <= REACH; i++)
        taps[i + REACH] = (i == 0 ? band : sin(G_PI * band * i) / (G_PI * i)) *
                          (0.5 + 0.5 * cos(G_PI * i / (REACH + 1)));
}

/* G.711: a sign, three bits of exponent and four of mantissa, inverted. */
static char encode(double sample)
{
    const guint biased = MIN((guint)fabs(sample) + 0x84, 0x7fff);
    const guint exponent = g_bit_storage(biased >> 7) - 1;

    return (char)~((sample < 0 ? 0x80 : 0) | exponent << 4 | (biased >> (exponent + 3) & 0xf));
}

static void append_number(GString *wav, guint32 value, int bytes)
{
    value = GUINT32_TO_LE(value);
    g_string_append_len(wav, (const char *)&value, bytes);
}

static GString *begin_wav(guint32 count)
{
    GString *wav = g_string_new("RIFF");

    append_number(wav, 38 + count, 4);
    g_string_append(wav, "WAVEfmt ");
    append_number(wav, 18, 4);
    append_number(wav, WAVE_FORMAT_MULAW, 2);
    append_number(wav, 1, 2); /* channels */
    append_number(wav, LLK_SOUND_RATE / STRIDE, 4);
    append_number(wav, LLK_SOUND_RATE / STRIDE, 4); /* bytes a second */
    append_number(wav, 1, 2);                       /* bytes a sample */
    append_number(wav, 8, 2);                       /* bits a sample */
    append_number(wav, 0, 2);                       /* no extension */
    g_string_append(wav, "data");
    append_number(wav, count, 4);
    return wav;
}

GBytes *llk_site_shrink_sound(GBytes *wav)
{
    const gint16 *samples =
        (const gint16 *)g_bytes_get_data(wav, NULL) + LLK_SOUND_HEADER_BYTES / sizeof(gint16);
    const int length = (int)((g_bytes_get_size(wav) - LLK_SOUND_HEADER_BYTES) / sizeof(gint16));
    const int count = length / STRIDE & ~1; /* a chunk's size is even */
    GString *small = begin_wav((guint32)count);
    double taps[2 * REACH + 1];

    design_filter(taps);
    for (int centre = 0; centre < count * STRIDE; centre += STRIDE) {
        const int end = MIN(centre + REACH + 1, length);
        double sum = 0;

        for (int i = MAX(centre - REACH, 0); i < end; i++)
            sum += taps[i - centre + REACH] * GINT16_FROM_LE(samples[i]);
        g_string_append_c(small, encode(sum));
    }
    return g_string_free_to_bytes(small);
}

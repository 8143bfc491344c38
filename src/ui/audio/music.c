#include "ui/audio/music.h"

#include <math.h>

#define FADE_SAMPLES (LLK_SAMPLE_RATE / 4)
#define NO_PIECE (-1)

struct LlkMusic {
    int wanted_piece;
    double wanted_gain;

    int piece;
    GArray *notes;
    LlkZither *zither;
    int length; /* in samples */
    int position;
    guint next_note;

    double gain;
    double fading_to;
    int fade_left; /* in samples */
};

LlkMusic *llk_music_new(void)
{
    LlkMusic *music = g_new0(LlkMusic, 1);

    music->piece = NO_PIECE;
    return music;
}

static void unload(LlkMusic *music)
{
    g_clear_pointer(&music->notes, g_array_unref);
    g_clear_pointer(&music->zither, llk_zither_free);
}

void llk_music_free(LlkMusic *music)
{
    unload(music);
    g_free(music);
}

void llk_music_set(LlkMusic *music, int piece, double gain)
{
    g_return_if_fail(piece >= 0 && piece < LLK_N_PIECES);

    music->wanted_piece = piece;
    music->wanted_gain = CLAMP(gain, 0, 1);
}

static void load(LlkMusic *music)
{
    double duration = 0;

    unload(music);
    music->piece = music->wanted_piece;
    music->notes = llk_piece_read(music->piece, &duration);
    music->zither = llk_zither_new();
    music->length = (int)(duration * LLK_SAMPLE_RATE);
    music->position = 0;
    music->next_note = 0;
}

static void fade(LlkMusic *music)
{
    const double target = music->piece == music->wanted_piece ? music->wanted_gain : 0;

    if (target != music->fading_to) {
        music->fading_to = target;
        music->fade_left = FADE_SAMPLES;
    }
    if (music->fade_left > 0) {
        music->fade_left--;
        music->gain = target + (music->gain - target) * music->fade_left / (music->fade_left + 1);
    }
}

/* Only the score starts again. The strings ring on, so the loop has no seam. */
static double play(LlkMusic *music)
{
    for (; music->next_note < music->notes->len; music->next_note++) {
        const LlkNote *note = &g_array_index(music->notes, LlkNote, music->next_note);

        if (note->time * LLK_SAMPLE_RATE > music->position)
            break;
        llk_zither_pluck(music->zither, note);
    }
    if (++music->position == music->length) {
        music->position = 0;
        music->next_note = 0;
    }
    return llk_zither_next(music->zither);
}

gsize llk_music_render(LlkMusic *music, gint16 *samples, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        if (music->gain == 0 && music->wanted_gain == 0)
            return i;
        if (music->gain == 0 && music->piece != music->wanted_piece)
            load(music);
        fade(music);

        const double value = music->gain * play(music);

        samples[i] = (gint16)lrint(CLAMP(value, -1, 1) * G_MAXINT16);
    }
    return count;
}

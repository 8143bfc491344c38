#pragma once

#include "ui/audio/zither.h"

/* Plays a piece round and round, as 16-bit mono samples. Every change fades. */
typedef struct LlkMusic LlkMusic;

LlkMusic *llk_music_new(void);
void llk_music_free(LlkMusic *music);

/* `gain` is from 0 to 1. At 0 the piece fades out and keeps its place. Another piece starts from
 * its beginning, once this one has faded. */
void llk_music_set(LlkMusic *music, int piece, double gain);

/* Returns the number of samples made, which is less than `count` once the music has faded out. */
gsize llk_music_render(LlkMusic *music, gint16 *samples, gsize count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkMusic, llk_music_free)

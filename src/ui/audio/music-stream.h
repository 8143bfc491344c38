#pragma once

#include "ui/audio/music.h"
#include "ui/audio/pulse.h"

/* Feeds music to a sound server, a slice whenever it asks. Once the music has faded out the stream
 * is corked, and nothing wakes for it. */
typedef struct LlkMusicStream LlkMusicStream;

/* `context` is ready, and `music` outlives the stream. */
LlkMusicStream *llk_music_stream_new(pa_context *context, LlkMusic *music);
void llk_music_stream_free(LlkMusicStream *self);

/* The server refused or ended it. */
gboolean llk_music_stream_is_lost(const LlkMusicStream *self);

/* Carries on, if the music has something to play again. */
void llk_music_stream_wake(LlkMusicStream *self);

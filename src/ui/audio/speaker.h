#pragma once

#include <gio/gio.h>

typedef enum {
    LLK_SOUND_SELECT,
    LLK_SOUND_REFUSAL,
    LLK_SOUND_SHUFFLE,
    LLK_SOUND_LOW_TIME,
    LLK_SOUND_WIN,
    LLK_SOUND_LOSS,
} LlkSound;

/* Plays effects while the "sound" setting is on, and is silent with no sound server.
 *
 * It speaks to PulseAudio (or PipeWire) itself, because GtkMediaFile starts GStreamer on the main
 * thread, and keeps threads for each sound that wake up even when nothing plays. */
typedef struct LlkSpeaker LlkSpeaker;

LlkSpeaker *llk_speaker_new(GSettings *settings);
void llk_speaker_free(LlkSpeaker *speaker);

/* Connects ahead of the first sound. */
void llk_speaker_prepare(LlkSpeaker *speaker);

void llk_speaker_play(LlkSpeaker *speaker, LlkSound sound);
void llk_speaker_play_match(LlkSpeaker *speaker, int combo);

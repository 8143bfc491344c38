#pragma once

#include <gio/gio.h>

/* The effects are 16-bit mono WAV, as data/sounds/synthesise.c writes them. */
#define LLK_SOUND_RATE 44100
#define LLK_SOUND_HEADER_BYTES 44

typedef enum {
    LLK_SOUND_SELECT,
    LLK_SOUND_REFUSAL,
    LLK_SOUND_SHUFFLE,
    LLK_SOUND_LOW_TIME,
    LLK_SOUND_WIN,
    LLK_SOUND_LOSS,
    LLK_SOUND_WRONG,
    LLK_SOUND_NOT_YET,
    LLK_SOUND_HELD,
    LLK_SOUND_ICE,
    LLK_SOUND_CLOUD,
    LLK_SOUND_KEY,
    LLK_SOUND_PADLOCK,
    LLK_SOUND_FIRECRACKER,
    LLK_SOUND_FIZZLE,
    LLK_SOUND_COMPASS,
    LLK_SOUND_BOMB,
    LLK_SOUND_SHIELD,
    LLK_SOUND_MIRROR,
    LLK_SOUND_OBSTACLE,
    LLK_SOUND_BLINDFOLD,
    LLK_SOUND_ITEM_EARNED,
    LLK_SOUND_ATTACK_WARNING,
    LLK_SOUND_ATTACK_BLOCKED,
    LLK_SOUND_COUNT,
    LLK_SOUND_GO,
    LLK_SOUND_LEAD_TAKEN,
    LLK_SOUND_LEAD_LOST,
    LLK_SOUND_RIVAL_CLOSE,
    /* Each of these is grander than the one before. */
    LLK_SOUND_LONG_COMBO,
    LLK_SOUND_THIRD_STAR,
    LLK_SOUND_CHAPTER,
    LLK_SOUND_FINALE,
} LlkSound;

/* Their files' names, without ".wav". */
const char *llk_sound_get_name(LlkSound sound);
char *llk_sound_name_match(int combo);

/* Plays effects and music as the settings "sound", "music" and their volumes say, and is silent
 * with no sound server.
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

/* `stage` is the scene's number, which chooses the piece. While `playing` is FALSE the music fades
 * out and keeps its place. Repeating a call changes nothing. */
void llk_speaker_set_music(LlkSpeaker *speaker, int stage, gboolean playing);

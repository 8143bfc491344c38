#pragma once

#include "game/game.h"
#include "game/replay/review.h"

/* A recording that is being watched, and its review. It has a timer only while it plays.
 *
 * :playing :speed :reviewed
 * ::moved () when the point on the timeline has changed
 * ::shown (const LlkEffect *effect) when the frame or the finding has; NULL after a jump */
#define LLK_TYPE_PLAYBACK (llk_playback_get_type())
G_DECLARE_FINAL_TYPE(LlkPlayback, llk_playback, LLK, PLAYBACK, GObject)

/* Paused at the deal, with the review under way. It copies what it needs. */
LlkPlayback *llk_playback_new(const LlkSetup *setup, const LlkLog *log, const LlkClock *clock);

const LlkRecording *llk_playback_get_recording(LlkPlayback *self);
/* The game as it was dealt, for its setup and its faces. It never moves. */
LlkGame *llk_playback_get_game(LlkPlayback *self);

gint64 llk_playback_get_at_ms(LlkPlayback *self);
int llk_playback_get_index(LlkPlayback *self);
const LlkFrame *llk_playback_get_frame(LlkPlayback *self);

/* At the end, playing starts over. */
void llk_playback_set_playing(LlkPlayback *self, gboolean playing);
gboolean llk_playback_is_playing(LlkPlayback *self);
/* In percent. The speeds go round. */
int llk_playback_get_speed(LlkPlayback *self);
void llk_playback_next_speed(LlkPlayback *self);
/* Samples the clock, as its timer does. */
void llk_playback_tick(LlkPlayback *self);

/* These pause, and stay within the recording. `direction` is 1 or -1. */
void llk_playback_seek(LlkPlayback *self, gint64 at_ms);
void llk_playback_step(LlkPlayback *self, int direction);
void llk_playback_show_finding(LlkPlayback *self, int index);
/* To the next finding that way, or to the end. */
void llk_playback_skip(LlkPlayback *self, int direction);

const GArray *llk_playback_get_findings(LlkPlayback *self); /* NULL until it is reviewed */
/* About the frame in view, or NULL. Of two, the one that was asked for, or else the dead end. */
const LlkFinding *llk_playback_get_finding(LlkPlayback *self);

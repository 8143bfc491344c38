#pragma once

#include "core/log.h"

typedef enum {
    LLK_FRAME_DEAL,
    LLK_FRAME_MATCH,
    LLK_FRAME_AUTO_MATCH,
    LLK_FRAME_HINT,
    LLK_FRAME_MISTAKE,
    LLK_FRAME_SHUFFLE,
    LLK_FRAME_FREE_SHUFFLE,
    LLK_FRAME_UNDO,
    LLK_FRAME_REDO,
    LLK_FRAME_TIME_UP,
    /* Only in a race, where a Compass is a hint. */
    LLK_FRAME_USE,
    LLK_FRAME_HIT,
    LLK_FRAME_BLOCK,
} LlkFrameKind;

/* A game just after something that can be seen. */
typedef struct {
    LlkFrameKind kind;
    LlkStep *step;
    int origin;   /* the frame that made that step, which an undo or a redo only returns to */
    LlkPair pair; /* of a match, a hint or a mistake */
    LlkItem item; /* in a race */
    int points;
    int firecrackers; /* that the match was paid for */
    int fuse_left;
    int pairs_left;
    gint64 at_ms;         /* on the timeline, where no two frames fall together */
    gboolean is_imported; /* nobody knows when it happened */
    gboolean has_figures; /* the next two are known */
    gint64 time_ms;       /* of play */
    int score;
} LlkFrame;

/* Every frame of one player's log, so that any moment is a look-up. It never changes, so any
 * thread may hold it. Frame 0 is the deal. */
typedef struct LlkRecording LlkRecording;

LlkRecording *llk_recording_new(const LlkLog *log);
LlkRecording *llk_recording_ref(const LlkRecording *recording);
void llk_recording_unref(LlkRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRecording, llk_recording_unref)

int llk_recording_length(const LlkRecording *recording);
const LlkFrame *llk_recording_frame(const LlkRecording *recording, int index);
const LlkFrame *llk_recording_last(const LlkRecording *recording);

/* The frame in view at a point of the timeline, and what the game's clock said there. */
int llk_recording_find(const LlkRecording *recording, gint64 at_ms);
gint64 llk_recording_time_at(const LlkRecording *recording, gint64 at_ms);

/* What led to a frame from the one before it. */
void llk_recording_get_effect(const LlkRecording *recording, int index, LlkEffect *effect);

/* A new array of int: the frames that made each step from the deal to this frame's position,
 * without what was undone. */
GArray *llk_recording_trace(const LlkRecording *recording, int index);

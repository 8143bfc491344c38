#pragma once

#include "game/race/setup.h"
#include "ui/art/palette.h"

typedef enum {
    LLK_PRESENCE_HERE,
    LLK_PRESENCE_CUT_OFF,
    LLK_PRESENCE_LEFT,
} LlkPresence;

/* The pieces of a race track's lanes, for one size and theme. Each is painted once and then only
 * placed, so it lies at the origin. The pieces that any lane may use are kept here. */
typedef struct LlkTrackArt LlkTrackArt;

/* Along a lane, from its left edge. */
typedef struct {
    int side; /* of the medal and the picture: the lane's height */
    int start;
    int finish;
} LlkLaneMarks;

/* The widget is borrowed. The lanes leave room for the longest of the names, within reason. */
LlkTrackArt *llk_track_art_new(GtkWidget *widget, LlkScene scene, int width, int height,
                               const char *const *names);
void llk_track_art_free(LlkTrackArt *art);

LlkLaneMarks llk_track_art_get_marks(const LlkTrackArt *art);
GskRenderNode *llk_track_art_get_ground(LlkTrackArt *art);
/* These are squares of the lane's height. Place 0 is none yet. */
GskRenderNode *llk_track_art_get_medal(LlkTrackArt *art, int place);
GskRenderNode *llk_track_art_get_crown(LlkTrackArt *art);
GskRenderNode *llk_track_art_get_item(LlkTrackArt *art, LlkItem item);

/* The caller owns these. One who is away is faint, and wears a crossed-out signal. */
GskRenderNode *llk_track_art_new_runner(LlkTrackArt *art, const LlkSeat *seat,
                                        LlkPresence presence);
GskRenderNode *llk_track_art_new_name(LlkTrackArt *art, const char *name);
GskRenderNode *llk_track_art_new_note(LlkTrackArt *art, const char *text);

/* On whole pixels, where a bitmap is copied and not resampled. */
void llk_track_art_put(GtkSnapshot *snapshot, GskRenderNode *piece, double x, double y);

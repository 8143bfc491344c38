#pragma once

#include "game/race/race.h"
#include "net/member.h"
#include "ui/room/track-art.h"

/* One racer's lane of a track: what it shows, and how its picture moves. Times are in microseconds
 * of the monotonic clock. */
typedef struct LlkTrackLane LlkTrackLane;

/* Borrows the race. */
LlkTrackLane *llk_track_lane_new(LlkRace *race, int seat);
void llk_track_lane_free(LlkTrackLane *lane);

/* Draws nothing. It stands for the lane to a screen reader. */
GtkWidget *llk_track_lane_get_widget(LlkTrackLane *lane);
const char *llk_track_lane_get_name(LlkTrackLane *lane);

/* Takes up the racer's place, item and time, and whether its member is away, if it has one. Returns
 * whether it now looks different. */
gboolean llk_track_lane_refresh(LlkTrackLane *lane, LlkMember *member);
/* Sets off for where its pairs have brought it. Returns whether that is somewhere else. */
gboolean llk_track_lane_run(LlkTrackLane *lane, gint64 now);
void llk_track_lane_shake(LlkTrackLane *lane, gint64 now);
/* Returns whether it is still moving. G_MAXINT64 brings it to rest. */
gboolean llk_track_lane_step(LlkTrackLane *lane, gint64 now);

/* Where its picture is, from the lane's left edge. */
float llk_track_lane_get_x(LlkTrackLane *lane, LlkTrackArt *art);
/* The lane at the origin: the same node until it changes. */
GskRenderNode *llk_track_lane_get_node(LlkTrackLane *lane, LlkTrackArt *art);
void llk_track_lane_forget_art(LlkTrackLane *lane);

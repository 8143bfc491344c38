#pragma once

#include "net/room.h"
#include "ui/shell/shell.h"

/* A room's race as a track, with a lane for each player that stays where it is. It shows how far
 * everyone is and nothing of their boards, and is drawn only while something moves. */
#define LLK_TYPE_TRACK (llk_track_get_type())
G_DECLARE_FINAL_TYPE(LlkTrack, llk_track, LLK, TRACK, GtkWidget)

/* For the room's present race. */
LlkTrack *llk_track_new(LlkShell *shell, LlkRoom *room);
/* After a change to the room's members. */
void llk_track_update(LlkTrack *self);

#pragma once

#include "net/room.h"
#include "ui/race/race-view.h"

/* One race of a room for whoever has no seat in it, made to be read from the back of a room: the
 * track, and then the podium. It is meant to fill its page, and chooses the scene and the music. */
#define LLK_TYPE_ROOM_SCREEN (llk_room_screen_get_type())
G_DECLARE_FINAL_TYPE(LlkRoomScreen, llk_room_screen, LLK, ROOM_SCREEN, GtkBox)

/* For the room's present race. Until it is closed it takes over the page's actions pause, race-end
 * and speak-status, so the page's race view must stay empty. `hooks` must outlive it.
 * Update it once it is in the window, and after every change to the room. */
LlkRoomScreen *llk_room_screen_new(LlkPage *page, const LlkRaceHooks *hooks, LlkRoom *room);
void llk_room_screen_update(LlkRoomScreen *self);
LlkRace *llk_room_screen_get_race(LlkRoomScreen *self);
/* From here on it reacts to nothing. */
void llk_room_screen_close(LlkRoomScreen *self);

/* A widget beside the podium, or beneath it in a narrow window, in place of any before. It is
 * enlarged to fill its half, and unseen until the race is over. NULL removes it. */
void llk_room_screen_set_aside(LlkRoomScreen *self, GtkWidget *aside);

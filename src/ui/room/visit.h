#pragma once

#include "net/host-room.h"
#include "ui/shell/shell.h"

/* The window's stay in a room, which outlasts its page. It tells of those who come and go, and
 * keeps the shell's leaving warning.
 *
 * ::changed () once after any number of changes to the room or its members, from the main loop */
#define LLK_TYPE_VISIT (llk_visit_get_type())
G_DECLARE_FINAL_TYPE(LlkVisit, llk_visit, LLK, VISIT, GObject)

LlkVisit *llk_visit_get(LlkShell *shell);

/* Both leave any room before. Only beginning emits ::changed, at once. */
void llk_visit_begin(LlkVisit *self, LlkRoom *room);
void llk_visit_end(LlkVisit *self);
LlkRoom *llk_visit_get_room(LlkVisit *self); /* or NULL */

/* The mode that the player came from. */
const LlkMode *llk_visit_get_origin(LlkVisit *self);

/* Each new race comes into view, until the player turns from it to the lobby. */
gboolean llk_visit_shows_race(LlkVisit *self);
void llk_visit_set_shows_race(LlkVisit *self, gboolean shows_race);

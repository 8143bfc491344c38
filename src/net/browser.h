#pragma once

#include "game/race/driver.h"
#include "game/tile-ids.h"
#include "net/channel.h"

/* A member who plays in a web browser. It plays the page's acts on the host's own race, each at the
 * time that it carries. What the page is shown is for a view to send: see docs/maintaining/page.md.
 *
 * ::connected () on each new link, whose page knows nothing yet
 * ::seated () when the driver has changed
 * ::changed () when the room has, or a link that was busy has room again
 * ::heard () after a message from the page, which then waits for its answer
 * ::asked () when the player wants to hear the standing */
#define LLK_TYPE_BROWSER (llk_browser_get_type())
G_DECLARE_FINAL_TYPE(LlkBrowser, llk_browser, LLK, BROWSER, GObject)

int llk_browser_get_member_id(LlkBrowser *self);
const char *llk_browser_get_language(LlkBrowser *self);
gboolean llk_browser_is_turned(LlkBrowser *self);
gboolean llk_browser_is_resting(LlkBrowser *self); /* its page is out of view */

/* NULL until there is a race to play or to watch. */
LlkRaceDriver *llk_browser_get_driver(LlkBrowser *self);
int llk_browser_get_race_number(LlkBrowser *self);
LlkTileIds *llk_browser_get_tile_ids(LlkBrowser *self); /* NULL without a seat */
int llk_browser_count_acts(LlkBrowser *self);           /* in this race */

/* When it cannot, ::changed or ::connected will say when to try again. */
gboolean llk_browser_can_send(LlkBrowser *self);
void llk_browser_send(LlkBrowser *self, JsonObject *message);

/* For the room. */
LlkBrowser *llk_browser_new(int member_id);
void llk_browser_connect(LlkBrowser *self, LlkChannel *channel, const char *language);
void llk_browser_disconnect(LlkBrowser *self);
/* `seat` may be LLK_NO_SEAT. The same race again changes nothing. */
void llk_browser_seat(LlkBrowser *self, LlkRace *race, int number, int seat);
void llk_browser_note_change(LlkBrowser *self);
void llk_browser_note_room_to_send(LlkBrowser *self);
/* Returns the reason to send it away with, or NULL. `resumed_ms` is the race time at which this
 * machine last came out of a stall. */
const char *llk_browser_hear(LlkBrowser *self, JsonObject *message, gint64 resumed_ms);
void llk_browser_tick(LlkBrowser *self, gint64 resumed_ms); /* every LLK_TICK_MS */

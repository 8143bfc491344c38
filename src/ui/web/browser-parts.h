#pragma once

#include "net/browser.h"
#include "net/room.h"

/* The parts of a page's view, as docs/maintaining/page.md has them. Each is made in the language in
 * force, and is NULL where it does not apply. */

typedef struct {
    LlkRoom *room;
    LlkBrowser *browser;
    LlkRaceDriver *driver; /* or NULL */
    LlkRace *race;         /* likewise */
    LlkRacer *own;         /* NULL without a seat */
    const char *tone;
    LlkItem new_item; /* one that the player has lately earned, or none */
} LlkViewpoint;

JsonNode *llk_part_lobby(const LlkViewpoint *point);
JsonNode *llk_part_player(const LlkViewpoint *point);
JsonNode *llk_part_race(const LlkViewpoint *point);
JsonNode *llk_part_clock(const LlkViewpoint *point);
JsonNode *llk_part_seat(const LlkViewpoint *point);
JsonNode *llk_part_tray(const LlkViewpoint *point);
JsonNode *llk_part_standings(const LlkViewpoint *point);
JsonNode *llk_part_status(const LlkViewpoint *point);
JsonNode *llk_part_result(const LlkViewpoint *point);
JsonNode *llk_part_review(const LlkViewpoint *point);

/* The time up to which a place is waiting to hear from the seat, or LLK_NEVER. */
gint64 llk_viewpoint_get_awaited_ms(const LlkViewpoint *point);

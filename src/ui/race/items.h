#pragma once

#include "game/race/driver.h"
#include "ui/shell/audience.h"

/* A player's items, at this window. */

int llk_items_find(LlkRacer *racer, LlkItem item); /* its slot, or -1 */
/* Or else tells the player why not. */
void llk_items_use(LlkRaceDriver *driver, int slot, LlkAudience *audience);
/* On the tiles that would earn one. */
void llk_items_show_marks(LlkRacer *racer, LlkBoardView *board);

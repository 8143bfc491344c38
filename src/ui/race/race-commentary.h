#pragma once

#include "game/race/driver.h"
#include "ui/shell/audience.h"

/* Tells who did what in a race. What concerns the player gets a banner, a sound and speech; what
 * passes between rivals is only written in the status line, and in a crowd not even there. */
#define LLK_TYPE_RACE_COMMENTARY (llk_race_commentary_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceCommentary, llk_race_commentary, LLK, RACE_COMMENTARY, GObject)

/* For one race, as the driver's player sees it. Borrows the audience. */
LlkRaceCommentary *llk_race_commentary_new(LlkRaceDriver *driver, LlkAudience *audience);

#pragma once

#include "game/card.h"
#include "game/race/series.h"

/* What is said of a race as a whole, in the player's language. */

const char *llk_race_name_seat(LlkRace *race, int seat);

/* The result has no buttons. */
LlkCard llk_race_describe_result(LlkRace *race);
LlkCard llk_race_describe_pause(LlkRace *race);

/* The place, the nearest rivals and the tray, for whoever asks. */
char *llk_race_describe_standing(LlkRace *race);

/* What an item does, and its key. NULL unless the racer holds it. */
char *llk_race_explain_item(LlkRacer *racer, LlkItem item);

/* For the status line, when nothing has just happened. The slide rule is as it is shown, and the
 * item is one that the player has lately earned, or none. */
char *llk_race_describe_guidance(LlkRace *race, LlkSlide slide, LlkItem new_item);

/* NULL until somebody has won. */
char *llk_race_describe_series(LlkSeriesScore score);

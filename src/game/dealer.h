#pragma once

#include <gio/gio.h>

#include "game/ledger.h"
#include "game/modes.h"

/* What decides which board a player gets next. */
typedef struct {
    GSettings *settings;
    LlkLedger *ledger;
    const LlkClock *clock;
} LlkDealer;

/* A mode's first game. Files have none, and get Classic's. */
LlkSavedGame *llk_dealer_deal_first(const LlkDealer *dealer, LlkMode mode);

/* After a finished game, in its mode: the next round or level for a win, the same for a loss. */
LlkSavedGame *llk_dealer_deal_following(const LlkDealer *dealer, LlkGame *game);

/* An untouched Classic board under the preferred time limit. */
LlkSavedGame *llk_dealer_retime(const LlkDealer *dealer, LlkGame *game);

/* An untouched board that no longer is what its mode would deal. */
gboolean llk_dealer_is_outdated(const LlkDealer *dealer, LlkGame *game);

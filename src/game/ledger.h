#pragma once

#include "game/game.h"
#include "store/levels/levels.h"
#include "store/player/progress.h"
#include "store/player/records.h"
#include "store/player/storage.h"

/* What a finished game earned. */
typedef struct {
    int stars; /* in the Journey; otherwise 0 */
    LlkRecordFlags records;
    gboolean completes_mode; /* the last Classic round or Journey level was won */
} LlkResult;

/* Enters games in the records and the progress. */
typedef struct LlkLedger LlkLedger;

LlkLedger *llk_ledger_new(LlkStorage *storage, const LlkClock *clock);
void llk_ledger_free(LlkLedger *ledger);

/* These save the progress, which is safe to enter twice. The caller saves the records, which are
 * not, once it has saved the game. */
void llk_ledger_count_game(LlkLedger *ledger);
LlkResult llk_ledger_enter_result(LlkLedger *ledger, LlkGame *game);
void llk_ledger_save_records(const LlkLedger *ledger);

const LlkRecords *llk_ledger_get_records(const LlkLedger *ledger);
void llk_ledger_clear_records(LlkLedger *ledger);

gboolean llk_ledger_has_daily_win(const LlkLedger *ledger, const char *date);
int llk_ledger_get_streak(const LlkLedger *ledger);
int llk_ledger_get_stars(const LlkLedger *ledger, const LlkLevel *level);
gboolean llk_ledger_is_unlocked(const LlkLedger *ledger, const LlkLevel *level);

/* The first level not yet cleared, or the last of all. */
const LlkLevel *llk_ledger_get_next_level(const LlkLedger *ledger);

#pragma once

#include "game/derived.h"
#include "game/job.h"
#include "game/recorder.h"
#include "game/saved-games.h"
#include "game/session.h"
#include "game/ticker.h"

struct _LlkSession {
    GObject parent_instance;
    LlkModeContext context;
    LlkRandom random;
    LlkSavedGames *games;
    LlkAssistant *assistant;
    LlkAutoPlay *auto_play;
    LlkJob *dealing;
    int holds;

    const LlkMode *mode;
    LlkGame *game; /* on the table, with these two */
    LlkRecorder *recorder;
    LlkTicker *ticker;
    gboolean just_replaced;
    int known[LLK_MAX_DERIVED];
};

/* session.c keeps the table, and session-choices.c says which game belongs on it. */

void llk_session_put_on_table(LlkSession *self, LlkGame *game, LlkDisplaced displaced);
void llk_session_deal(LlkSession *self, LlkDealRequest *request, LlkDisplaced displaced);
/* To a mode that has a page of its own. */
void llk_session_give_way(LlkSession *self, const LlkMode *mode);
void llk_session_offer_way_back(LlkSession *self);
gboolean llk_session_should_relax(LlkSession *self, const LlkSetup *setup);
void llk_session_notify_changes(LlkSession *self);

void llk_session_enter_mode(LlkSession *self, const LlkMode *mode, LlkOccasion occasion);

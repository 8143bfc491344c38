#pragma once

#include "game/race/options.h"
#include "net/member.h"
#include "net/message.h"

/* All that a room shows besides its race, which is the "room" message. A plain value. */
typedef struct {
    gboolean locked;
    LlkRaceOptions options;
    int n_members;
    LlkMemberFacts members[LLK_MAX_MEMBERS];
} LlkRoster;

JsonObject *llk_roster_to_message(const LlkRoster *roster);
gboolean llk_roster_from_message(JsonObject *message, LlkRoster *roster);

int llk_roster_find(const LlkRoster *roster, int id); /* an index, or -1 */

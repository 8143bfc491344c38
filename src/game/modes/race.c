#include "game/modes/race.h"

#include <glib/gi18n.h>

#include "game/race/local-race.h"

static gboolean is_under_way(const LlkModeContext *context)
{
    return llk_local_race_is_under_way(context->store, LLK_AGAINST_COMPUTER);
}

const LlkMode llk_race_mode = {
    .name = "race",
    .title = N_("Race"),
    .chooser = "win.race-choices",
    .has_own_page = TRUE,
    .is_under_way = is_under_way,
};

const LlkMode llk_ghost_mode = {
    .name = "ghost",
    .title = N_("Race"),
    .has_own_page = TRUE,
    .tab = &llk_race_mode,
};

const LlkMode llk_side_by_side_mode = {
    .name = "side-by-side",
    .title = N_("Race"),
    .has_own_page = TRUE,
    .tab = &llk_race_mode,
};

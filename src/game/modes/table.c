#include "game/modes/classic.h"
#include "game/modes/daily.h"
#include "game/modes/file.h"
#include "game/modes/free-play.h"
#include "game/modes/journey.h"
#include "game/modes/practice.h"
#include "game/modes/race.h"
#include "game/modes/words.h"

const LlkMode *const llk_modes[] = {
    &llk_classic_mode,
    &llk_journey_mode,
    &llk_free_play_mode,
    &llk_daily_mode,
    &llk_race_mode,
    &llk_ghost_mode,
    &llk_side_by_side_mode,
    &llk_file_mode,
    &llk_words_mode,
    &llk_practice_mode,
    NULL,
};

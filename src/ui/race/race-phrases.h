#pragma once

#include "game/card.h"
#include "game/race/driver.h"
#include "game/race/series.h"

/* What is said of a race as a whole, in the player's language. `own` is the player whom it is said
 * to, or NULL for a spectator. */

const char *llk_race_name_seat(LlkRace *race, int seat);
/* For llk_scene_for_stage(): everyone in a race gets the same scene. */
int llk_race_get_stage(LlkRace *race);

/* The result has no buttons. */
LlkCard llk_race_describe_result(LlkRace *race, LlkRacer *own);
/* That player's alone, after a word race. NULL while the player can still match, and if there is
 * nothing to review. */
LlkWordReview *llk_race_describe_review(LlkRace *race, LlkRacer *own);
LlkCard llk_race_describe_pause(LlkRace *race);
LlkCard llk_race_describe_shared_pause(gboolean is_host);

/* "Panda leads the series 2–1", or NULL before anyone has won. */
char *llk_race_describe_pair_series(LlkRace *race, LlkSeriesScore score);

char *llk_race_describe_rival(LlkRacer *rival); /* such as "Panda, 12 pairs left" */
/* Whether anyone has a lead that is known here. */
gboolean llk_race_shows_places(LlkRace *race);

/* The place, the nearest rivals and the tray, for whoever asks. */
char *llk_race_describe_standing(LlkRace *race, LlkRacer *own);

/* What an item does, and its key. NULL unless the player holds it. */
char *llk_race_explain_item(LlkRaceDriver *driver, LlkItem item);

#define LLK_ITEM_IS_NEW_MS 6000

/* For the status line, when nothing has just happened. The slide rule is as it is shown, and the
 * item is one that the player has lately earned, or none. */
char *llk_race_describe_guidance(LlkRaceDriver *driver, LlkSlide slide, LlkItem new_item);

/* The table of a result. In a crowd it has the first few and the player. */
#define LLK_MAX_RESULT_ROWS 6

typedef struct {
    LlkRacer *racer;
    const char *name;
    char *place;
    char *time;
    char *combo;
} LlkResultRow;

int llk_race_count_result_rows(LlkRace *race);
LlkResultRow llk_race_describe_result_row(LlkRace *race, LlkRacer *own, int index);
void llk_result_row_clear(LlkResultRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkResultRow, llk_result_row_clear)
/* The places, names and times of its first rows, for a screen reader. */
char *llk_race_describe_result_rows(LlkRace *race, LlkRacer *own, int count);

/* NULL until somebody has won. */
char *llk_race_describe_series(LlkSeriesScore score);

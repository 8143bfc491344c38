#pragma once

#include <gtk/gtk.h>

#include "game/race/race.h"

/* Lies on a board that takes no choices, and says why: the count, a Blindfold or a penalty. */
#define LLK_TYPE_RACE_SIGN (llk_race_sign_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceSign, llk_race_sign, LLK, RACE_SIGN, GtkBox)

/* As it is now for that player, or with none for a spectator. No race hides it. */
void llk_race_sign_show(LlkRaceSign *self, LlkRace *race, LlkRacer *player);

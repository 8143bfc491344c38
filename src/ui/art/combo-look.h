#pragma once

#include "ui/art/palette.h"

/* A longer combo has a higher tier, with more to see. One that is not yet worth praise has 0. */
int llk_combo_get_tier(int combo);
LlkColor llk_combo_get_color(int combo);

/* Translated. NULL unless the match that made this combo is praised: the first to reach a tier, and
 * every fifth. */
const char *llk_combo_get_praise(int combo);

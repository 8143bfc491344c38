#pragma once

#include "game/race/driver.h"

/* For any hands but free ones. The texts are translated. */
const char *llk_hands_get_icon(LlkHands hands);
const char *llk_hands_get_title(LlkHands hands);
const char *llk_hands_explain(LlkHands hands);

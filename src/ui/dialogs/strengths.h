#pragma once

#include "game/race/setup.h"

const char *llk_strength_title(LlkStrength strength); /* translated */

#pragma once

#include "ui/widgets/rows/number-row.h"
#include "ui/widgets/rows/switch-row.h"

/* Binds two rows to one key of seconds, in which 0 means untimed. Both hide while Relaxed is on. */
void llk_time_limit_bind(LlkSwitchRow *countdown, LlkNumberRow *seconds, GSettings *settings,
                         const char *key);

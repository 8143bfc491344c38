#pragma once

#include "ui/widgets/rows/number-row.h"
#include "ui/widgets/rows/switch-row.h"

/* Binds two rows to one key of seconds, in which 0 means untimed. Both hide while Relaxed is on. */
void llk_time_limit_bind(LlkSwitchRow *countdown, LlkNumberRow *seconds, GSettings *settings,
                         const char *key);

/* The same in one row, where 0 is typed or stepped to. It is greyed while Relaxed is on. */
void llk_time_limit_bind_number(LlkNumberRow *seconds, GSettings *settings, const char *key);

#pragma once

#include <gtk/gtk.h>

#include "game/collection/months.h"

#define LLK_TYPE_DAY_BUTTON (llk_day_button_get_type())
G_DECLARE_FINAL_TYPE(LlkDayButton, llk_day_button, LLK, DAY_BUTTON, GtkButton)

/* Days are as in store/player/days.h. One after today is insensitive. */
GtkWidget *llk_day_button_new(guint32 day, guint32 today, LlkDayOutcome outcome);
guint32 llk_day_button_get_day(LlkDayButton *self);

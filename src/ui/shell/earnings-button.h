#pragma once

#include <gtk/gtk.h>

#include "game/collection/earnings.h"

/* Shows what a win has earned, and leads to the album. */
GtkWidget *llk_earnings_button_new(const LlkEarnings *earnings);

/* All that it says. */
char *llk_earnings_describe(const LlkEarnings *earnings);

#pragma once

#include <gtk/gtk.h>

#include "game/race/race.h"

/* The first three on their steps, over a table of times and best combos. It follows those who play
 * on. */
#define LLK_TYPE_PODIUM (llk_podium_get_type())
G_DECLARE_FINAL_TYPE(LlkPodium, llk_podium, LLK, PODIUM, GtkBox)

/* Without `illustrated` it is the table alone. */
GtkWidget *llk_podium_new(LlkRace *race, gboolean illustrated);

#pragma once

#include <gtk/gtk.h>

#include "game/race/race.h"

/* The first three of a finished race on their steps, for a whole room to see. Nobody stands there
 * who matched no pair. The other places are shown only on request. */
#define LLK_TYPE_CEREMONY (llk_ceremony_get_type())
G_DECLARE_FINAL_TYPE(LlkCeremony, llk_ceremony, LLK, CEREMONY, GtkBox)

/* If it `arrives`, the steps rise one after another, the winner's last. */
LlkCeremony *llk_ceremony_new(LlkRace *race, const char *heading, gboolean arrives);
void llk_ceremony_set_tally(LlkCeremony *self, const char *tally); /* or NULL */
gboolean llk_ceremony_has_others(LlkCeremony *self);
void llk_ceremony_show_others(LlkCeremony *self, gboolean shows);

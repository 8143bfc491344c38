#pragma once

#include "store/player/store.h"
#include "ui/widgets/options-sheet.h"

/* Edits the race-* settings. It lists the things in the store that can be raced on. */
#define LLK_TYPE_RACE_DIALOG (llk_race_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceDialog, llk_race_dialog, LLK, RACE_DIALOG, LlkOptionsSheet)

/* A room has its own seats, so it is not asked for a number of rivals. */
/* For two players side by side. */
GtkWindow *llk_race_dialog_new_for_two(LlkStore *store);
GtkWindow *llk_race_dialog_new(LlkStore *store, gboolean for_room);

/* With that thing chosen, and a button for each way to race on it. */
GtkWindow *llk_race_dialog_new_for_thing(LlkStore *store, const char *id);
/* On ::chosen, the window's action for the way that was taken. */
const char *llk_race_dialog_get_way(LlkRaceDialog *self);

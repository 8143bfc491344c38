#pragma once

#include <gio/gio.h>

#include "game/shapes.h"

/* The game's settings, from the schema installed with it. NULL when that is missing. */
GSettings *llk_preferences_new(void);

#define LLK_MIN_TIME_LIMIT 10

/* A schema cannot say "0, or 10 and more", so these read 1 to 9 as 10. */
int llk_preferences_get_time_limit(GSettings *settings);

LlkFreeChoice llk_preferences_get_free_choice(GSettings *settings);
void llk_preferences_set_free_choice(GSettings *settings, const LlkFreeChoice *choice);

/* The same time for each tile, on a board of another size. */
int llk_scale_time_limit(int seconds, int from_tiles, int to_tiles);

/* For a backup: the settings that the player has chosen, but not the window's size. */
char *llk_preferences_pack(GSettings *settings);
/* Takes each valid one that has not been chosen here, and returns how many. Any text will do. */
int llk_preferences_merge(GSettings *settings, const char *packed);

#pragma once

#include "ui/kit/sheet.h"

/* The Journey's levels along a path. It emits "level-chosen" with a level's number, and closes. */
#define LLK_TYPE_LEVEL_MAP (llk_level_map_get_type())
G_DECLARE_FINAL_TYPE(LlkLevelMap, llk_level_map, LLK, LEVEL_MAP, LlkSheet)

/* `stars` has an entry for each level, at its number less one. The others are level numbers. */
GtkWindow *llk_level_map_new(const int *stars, int last_unlocked, int next);

#pragma once

#include "ui/shell/place.h"

/* The Journey's levels along a path. */
#define LLK_TYPE_LEVEL_MAP (llk_level_map_get_type())
G_DECLARE_FINAL_TYPE(LlkLevelMap, llk_level_map, LLK, LEVEL_MAP, LlkPlace)

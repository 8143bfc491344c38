#pragma once

#include "ui/art/tile-set.h"

/* Three suits, four winds, three dragons, four flowers and four seasons. */
#define LLK_TYPE_MAHJONG (llk_mahjong_get_type())
G_DECLARE_FINAL_TYPE(LlkMahjong, llk_mahjong, LLK, MAHJONG, LlkTileSet)

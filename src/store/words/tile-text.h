#pragma once

#include "store/words/words.h"

/* What a tile shows of a side: all of a short one, and of a long one the first senses that fit,
 * with an ellipsis. Fonts play no part, so every machine agrees. */
char *llk_tile_text_shorten(const char *text);

/* The same for a board's tiles, at LLK_N_SIDES * pair + side. Sides that would look alike show
 * where they differ. */
GStrv llk_tile_text_list(const LlkWords *board);

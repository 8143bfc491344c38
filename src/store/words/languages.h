#pragma once

#include "store/words/words.h"

/* Gives `words` the letter shapes that `list` calls for, which may be the same object. The list
 * decides, since a board from a Japanese list may have kanji alone. */
void llk_words_take_shapes_from(LlkWords *words, const LlkWords *list);

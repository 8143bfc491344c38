#pragma once

#include "core/position.h"
#include "store/words/words.h"

/* The layout on which these words are largest in the default window. It has two tiles for each
 * pair and no sliding, so deal it with a type for each. Fonts play no part: every machine agrees.
 */
void llk_word_layout_make(const LlkWords *words, LlkPosition *layout);

/* The same for half of a window, which is about as high as it is wide. */
void llk_word_layout_make_narrow(int pairs, LlkPosition *layout);

/* Whether they are 14 pixels high or more in the default window. */
gboolean llk_word_layout_fits(const LlkWords *words);

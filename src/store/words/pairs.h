#pragma once

#include "store/words/word-file.h"

/* Fills in an empty `file` from its `text`, which it may lay out anew, and from its `choices`,
 * which it completes. It leaves the encoding alone, and a doubt that is already there. */
void llk_pairs_read(LlkWordFile *file);

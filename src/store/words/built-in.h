#pragma once

#include "store/words/words.h"

/* The lists that come with the game, from 0. NULL past the last. */
const char *llk_built_in_words_get_id(int index);

/* Both give NULL for any other id. */
const char *llk_built_in_words_get_title(const char *id); /* translated */
LlkWords *llk_built_in_words_load(const char *id);

/* Among the game's resources; a book for any other id. */
const char *llk_built_in_words_get_picture(const char *id);

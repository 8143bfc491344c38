#pragma once

#include "core/trait.h"

/* Special tiles in the player's language. None of these takes LLK_TRAIT_NONE. */

const char *llk_phrase_trait(LlkTrait trait);         /* "Ice", as a title */
const char *llk_phrase_trait_on_tile(LlkTrait trait); /* "frozen", at the end of a tile's name */
const char *llk_phrase_explain_trait(LlkTrait trait); /* its rule, in a sentence */

/* A sentence on how many matches the fuse still lasts. */
char *llk_phrase_fuse(int matches_left);
/* Why a tile cannot be matched. `freers` counts the keys, or the neighbours, that would free it. */
char *llk_phrase_held(LlkTrait trait, int freers);

#pragma once

#include "core/random.h"
#include "store/player/store.h"
#include "store/words/words.h"

/* The pairs for the next race on a list: in order those that have not had their turn, made up to a
 * full board with others. With no store nothing is remembered, and the list starts over. */
LlkWords *llk_word_turns_take(LlkStore *store, const char *id, const LlkWords *list,
                              LlkRandom *random);

#pragma once

#include "store/player/things.h"
#include "store/words/word-file.h"

/* How a list's text was come by and is to be read, so that its preview can be shown again. */
typedef struct {
    GBytes *bytes;          /* the file, while it is not Unicode and is unedited; or NULL */
    LlkWordChoices choices; /* only what the player chose */
} LlkWordOrigin;

void llk_word_origin_clear(LlkWordOrigin *origin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkWordOrigin, llk_word_origin_clear)

/* Where nothing is stored, or it is damaged, everything is left to be guessed. */
LlkWordOrigin llk_word_origin_load(LlkStore *store, const char *id);
void llk_word_origin_save(LlkStore *store, const char *id, const LlkWordOrigin *origin);

gboolean llk_word_choices_equal(const LlkWordChoices *a, const LlkWordChoices *b);

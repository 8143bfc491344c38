#pragma once

#include "store/player/store.h"

/* Whether anything that the player would miss is not on disk yet. */
gboolean llk_store_has_unsaved(LlkStore *store);

/* What that is, as a new array of translated phrases such as "2 wins". */
GPtrArray *llk_store_list_unsaved(LlkStore *store);

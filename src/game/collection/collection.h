#pragma once

#include "game/collection/earnings.h"
#include "store/levels/levels.h"
#include "store/player/store.h"

/* What the Journey earns: the pictures in the order of their types, and each chapter's scene.
 * Nothing of it is stored. It all follows from the stars. */

int llk_collection_count_stars(LlkStore *store);
int llk_collection_count_pictures(int stars);
int llk_collection_get_stars_needed(int picture);

typedef struct {
    const LlkLevel *last_level; /* which has the chapter's title */
    gboolean is_finished;
} LlkChapter;

GArray *llk_collection_list_chapters(LlkStore *store); /* a new array of LlkChapter */

/* Stores a win's stars, and returns what they earned. */
LlkEarnings llk_collection_add_stars(LlkStore *store, const LlkLevel *level, int stars);

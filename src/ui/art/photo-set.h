#pragma once

#include "ui/art/tile-set.h"

#define LLK_TYPE_PHOTO_SET (llk_photo_set_get_type())
G_DECLARE_FINAL_TYPE(LlkPhotoSet, llk_photo_set, LLK, PHOTO_SET, LlkTileSet)

/* `photos` is an array of LlkPhoto, which must not change afterwards. */
LlkTileSet *llk_photo_set_new(const char *id, const char *title, GPtrArray *photos);

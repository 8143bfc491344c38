#pragma once

#include "store/player/removed.h"
#include "ui/art/photo.h"

/* A set of photos as the store keeps it: a thing whose parts are an index, and a JPEG and an
 * original for each photo. Arrays are of LlkPhoto. Every change is one transaction. */
#define LLK_PHOTO_SET_KIND "photos"

/* NULL if there is no such set. */
char *llk_photo_store_dup_title(LlkStore *store, const char *id);
guint llk_photo_store_count(LlkStore *store, const char *id);

/* The first `limit` photos, passing over any whose record is damaged. */
GPtrArray *llk_photo_store_load(LlkStore *store, const char *id, guint limit);

/* A copy that has its original at hand, as a photo must if it is to be edited. */
LlkPhoto *llk_photo_store_complete(LlkStore *store, const char *id, LlkPhoto *photo);

void llk_photo_store_save(LlkStore *store, const char *id, const char *title,
                          const GPtrArray *photos);

/* Recently Removed. This keeps the stored set, unless it holds just these photos. */
void llk_photo_store_keep(LlkStore *store, const char *id, const GPtrArray *unless);
/* Keeps one photo as a piece, and returns the entry's id. */
char *llk_photo_store_keep_photo(LlkStore *store, const char *id, LlkPhoto *photo, guint place);
/* The piece takes its old place, or that of the same picture under another name or crop. If its
 * set is full or gone, it starts a new one. */
void llk_photo_store_take_in(LlkStore *store, const LlkRemoved *piece);

/* Returns the id of a new set, whose title is numbered if it is taken; or of one that holds just
 * these photos already, so that opening a folder again does not store it twice. */
char *llk_photo_store_create(LlkStore *store, const char *title, const GPtrArray *photos);

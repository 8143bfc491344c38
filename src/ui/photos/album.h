#pragma once

#include "store/player/things.h"
#include "ui/photos/photo.h"

/* A set of photos as the store keeps it: a thing whose parts are an index and a JPEG for each
 * photo. Arrays are of LlkPhoto. Every change is one transaction. */
#define LLK_ALBUM_KIND "photos"

/* NULL if there is no such album. */
char *llk_album_dup_title(LlkStore *store, const char *id);
guint llk_album_count(LlkStore *store, const char *id);

/* The first `limit` photos, passing over any whose record is damaged. */
GPtrArray *llk_album_load(LlkStore *store, const char *id, guint limit);

/* An album with no photos is removed. */
void llk_album_save(LlkStore *store, const char *id, const char *title, const GPtrArray *photos);

/* Returns the id of a new album, whose title is numbered if it is taken; or of one that holds just
 * these photos already, so that opening a folder again does not store it twice. */
char *llk_album_create(LlkStore *store, const char *title, const GPtrArray *photos);

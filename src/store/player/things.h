#pragma once

#include "store/player/store.h"

#define LLK_THING_ID_SIZE 40

/* What the player has made or brought: a word list, a set of photos, a board. Each has named parts
 * whose form is its kind's business, and whoever reads one checks it. */
typedef struct {
    char id[LLK_THING_ID_SIZE]; /* a UUID */
    char *kind;
    char *title; /* the player's own text, in valid UTF-8 */
} LlkThing;

/* A new array that frees its LlkThing, the newest first. `kind` may be NULL for all. */
GPtrArray *llk_store_list_things(LlkStore *store, const char *kind);

/* Adds or renames. To remove one, or to keep what a change replaces, see removed.h. */
void llk_store_put_thing(LlkStore *store, const char *id, const char *kind, const char *title);
void llk_store_raise_thing(LlkStore *store, const char *id); /* to be listed as the newest */

/* NULL stands for no such part. A part needs no listed thing, so `id` can be a built-in one's. */
void llk_store_set_part(LlkStore *store, const char *id, const char *name, GBytes *bytes);
GBytes *llk_store_dup_part(LlkStore *store, const char *id, const char *name);
GStrv llk_store_list_parts(LlkStore *store, const char *id);

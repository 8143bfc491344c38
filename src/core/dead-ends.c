#include "core/dead-ends.h"

#include <string.h>

#define BUCKET_BITS 16
#define CHUNK_WORDS 8192
#define MAX_CHUNKS (LLK_DEAD_ENDS_MAX_BYTES / CHUNK_WORDS / 8)

/* An entry is a link to the next in its bucket, then the key. A link counts words from the start
 * of the first chunk to a key, so 0 ends the chain. Growing by chunks never moves an entry: a
 * rehash would keep the search from its budget for milliseconds. */
struct LlkDeadEnds {
    guint32 key_words;
    guint32 used_words;
    guint64 *chunks[MAX_CHUNKS];
    guint32 buckets[1 << BUCKET_BITS];
};

LlkDeadEnds *llk_dead_ends_new(int key_words)
{
    g_return_val_if_fail(key_words > 0 && key_words < CHUNK_WORDS, NULL);

    LlkDeadEnds *set = g_new0(LlkDeadEnds, 1);

    set->key_words = (guint32)key_words;
    return set;
}

void llk_dead_ends_free(LlkDeadEnds *set)
{
    for (int i = 0; i < MAX_CHUNKS; i++)
        g_free(set->chunks[i]);
    g_free(set);
}

static guint64 bucket_of(const LlkDeadEnds *set, const guint64 *key)
{
    guint64 hash = 0;

    for (guint32 i = 0; i < set->key_words; i++)
        hash = (hash ^ hash >> 29 ^ key[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return hash >> (64 - BUCKET_BITS);
}

void llk_dead_ends_add(LlkDeadEnds *set, const guint64 *key)
{
    const guint32 room = CHUNK_WORDS - set->used_words % CHUNK_WORDS;

    if (room <= set->key_words)
        set->used_words += room;
    if (set->used_words == MAX_CHUNKS * CHUNK_WORDS) {
        memset(set->buckets, 0, sizeof set->buckets);
        set->used_words = 0;
    }

    guint64 **chunk = &set->chunks[set->used_words / CHUNK_WORDS];
    if (*chunk == NULL)
        *chunk = g_new(guint64, CHUNK_WORDS);

    guint64 *entry = *chunk + set->used_words % CHUNK_WORDS;
    guint32 *bucket = &set->buckets[bucket_of(set, key)];

    entry[0] = *bucket;
    memcpy(entry + 1, key, set->key_words * sizeof *key);
    *bucket = set->used_words + 1;
    set->used_words += set->key_words + 1;
}

gboolean llk_dead_ends_contain(const LlkDeadEnds *set, const guint64 *key)
{
    for (guint64 link = set->buckets[bucket_of(set, key)]; link != 0;) {
        const guint64 *stored = set->chunks[link / CHUNK_WORDS] + link % CHUNK_WORDS;

        if (stored[0] == key[0] && memcmp(stored, key, set->key_words * sizeof *key) == 0)
            return TRUE;
        link = stored[-1];
    }
    return FALSE;
}

#pragma once

#include "store/player/database.h"

/* Adds to a database what the one attached as `other` has and it lacks, within the caller's
 * transaction. It takes nothing away, and merging again changes nothing. */
typedef struct {
    LlkDatabase *db;
    /* NULL if the other is a database in its own right. If it is only an earlier state of this one,
     * the tables that lack rows: what is missing from the rest was deleted on purpose. */
    GHashTable *gaps;
} LlkMerge;

void llk_merge(const LlkMerge *merge);

/* Its parts. */
void llk_merge_games(const LlkMerge *merge);
void llk_merge_things(const LlkMerge *merge);

static inline gboolean llk_merge_wants(const LlkMerge *merge, const char *table)
{
    return merge->gaps == NULL || g_hash_table_contains(merge->gaps, table);
}

#pragma once

#include "store/player/database.h"

/* Every row that can be read from the bytes of a database, in a new one of our own making. SQLite
 * never opens those bytes, so they may be damaged, or anyone's. */
typedef struct {
    LlkDatabase *db;  /* in memory, at this version; its fault is LLK_FAULT_NEWER for a later one */
    GHashTable *gaps; /* the names of the tables that may lack rows */
} LlkSalvage;

#define LLK_COUNT_UNKNOWN (-1)

LlkSalvage llk_salvage(GBytes *image);
void llk_salvage_clear(LlkSalvage *salvage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkSalvage, llk_salvage_clear)

gboolean llk_salvage_has_gap(const LlkSalvage *salvage, const char *table);
gint64 llk_salvage_count_rows(const LlkSalvage *salvage, const char *table);
/* How many rows the table lacks now, going by what its index held; or LLK_COUNT_UNKNOWN. */
gint64 llk_salvage_count_missing(const LlkSalvage *salvage, const char *table);

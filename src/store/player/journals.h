#pragma once

#include "store/player/store.h"

/* Named lists of lines, for what has a text form of its own, such as a race. Whoever reads one
 * checks it. Appending costs the same however long the journal is. */

/* A set of dates, and so the only one that a merge can join. */
#define LLK_LATE_WINS_JOURNAL "daily/late-wins"

void llk_store_clear_journal(LlkStore *store, const char *name);
void llk_store_append_to_journal(LlkStore *store, const char *name, const char *line);
void llk_store_replace_journal(LlkStore *store, const char *name, const char *const *lines,
                               guint count);

/* For a journal of which only the first lines can be believed. It is kept whole under its name with
 * "-damaged" after it. */
void llk_store_cut_journal(LlkStore *store, const char *name, guint believed);

/* Valid UTF-8, oldest first. Empty for a journal that does not exist. */
GStrv llk_store_read_journal(LlkStore *store, const char *name);
/* After a merge has changed them. */
void llk_store_reread_journals(LlkStore *store);

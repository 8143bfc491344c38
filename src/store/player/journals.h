#pragma once

#include "store/player/store.h"

/* Named lists of lines, for what has a text form of its own, such as a race. Whoever reads one
 * checks it. Appending costs the same however long the journal is. */

void llk_store_clear_journal(LlkStore *store, const char *name);
void llk_store_append_to_journal(LlkStore *store, const char *name, const char *line);

/* Valid UTF-8, oldest first. Empty for a journal that does not exist. */
GStrv llk_store_read_journal(LlkStore *store, const char *name);

#pragma once

#include "store/player/database.h"

/* A list of lines that never changes; a longer one shares it. So each change can carry the whole
 * of its game or journal at no cost, in case the database no longer has what came before. */
typedef struct LlkLineChain LlkLineChain;

LlkLineChain *llk_line_chain_ref(LlkLineChain *lines);
/* NULL is the empty list. Appending takes over `lines` and `text`. */
LlkLineChain *llk_line_chain_append(LlkLineChain *lines, char *text);
void llk_line_chain_unref(LlkLineChain *lines);

int llk_line_chain_count(const LlkLineChain *lines);
GStrv llk_line_chain_to_strv(const LlkLineChain *lines);

/* Runs `sql` with the owner, the number and the text of each line from index `first` on. */
void llk_line_chain_insert(const LlkLineChain *lines, int first, LlkDatabase *db, const char *sql,
                           const char *owner);

/* A game or journal gets a new revision with each write. A writer that finds another than it
 * left knows that someone else has been there. Never 0. */
gint64 llk_revision_new(void);

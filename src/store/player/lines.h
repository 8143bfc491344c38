#pragma once

#include "store/player/database.h"

/* A list of lines that never changes; a longer one shares it. So each change can carry the whole
 * of its game or journal at no cost, in case the database no longer has what came before. */
typedef struct LlkLines LlkLines;

LlkLines *llk_lines_ref(LlkLines *lines);
/* NULL is the empty list. Appending takes over `lines` and `text`. */
LlkLines *llk_lines_append(LlkLines *lines, char *text);
void llk_lines_unref(LlkLines *lines);

int llk_lines_count(const LlkLines *lines);
GStrv llk_lines_to_strv(const LlkLines *lines);

/* Runs `sql` with the owner, the number and the text of each line from index `first` on. */
void llk_lines_insert(const LlkLines *lines, int first, LlkDatabase *db, const char *sql,
                      const char *owner);

/* A game or journal gets a new revision with each write. A writer that finds another than it
 * left knows that someone else has been there. Never 0. */
gint64 llk_revision_new(void);

#pragma once

#include "store/boards/foreign-board.h"

/* Takes `text` apart in place. With no board of this form in it, `board` gets no rows. */
gboolean llk_foreign_find_in_lines(LlkForeignBoard *board, char *text, GError **error);

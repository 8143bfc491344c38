#pragma once

#include <glib.h>

/* What has been found so far of a board from another program. */

typedef struct {
    int number; /* of the line that it came from */
    char *text;
} LlkRewrittenLine;

typedef struct {
    int line;
    int width;        /* up to the last cell that has something in it */
    GPtrArray *cells; /* as typed, and empty for an empty field; cut short past the widest board */
} LlkForeignRow;

/* The first board of a file. */
typedef struct {
    GArray *rows;  /* of LlkForeignRow */
    GArray *lines; /* of LlkRewrittenLine: keys and titles, which need no rewriting */
    GPtrArray *warnings;
    gboolean is_foreign; /* FALSE while nothing was found that the reader does not know */
    gboolean is_packed;  /* every character is a cell */
    int next_board_line; /* LLK_NO_LINE in a file with one board */
} LlkForeignBoard;

LlkForeignRow *llk_foreign_row_at(const LlkForeignBoard *board, guint index);

void llk_foreign_keep_line(LlkForeignBoard *board, int number, const char *text);
void llk_foreign_add_row(LlkForeignBoard *board, int line);

/* These add to the last row. */
void llk_foreign_add_cell(LlkForeignBoard *board, const char *text, gsize length);
void llk_foreign_add_packed_cells(LlkForeignBoard *board, const char *text);

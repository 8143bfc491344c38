#pragma once

#include <glib.h>

/* Boards from other programs: letters, rows with no separators, brackets and size lines. They are
 * rewritten as lines of our own format, which the one reader then judges. */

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

/* Takes decoded text, and returns LlkRewrittenLine in order. NULL without an error means that the
 * text is in none of these forms. */
GArray *llk_foreign_rewrite(const char *text, GPtrArray *warnings, GError **error);

/* The rest is for the two ways to find a board. Both take `text` apart in place. */

gboolean llk_foreign_find_in_brackets(LlkForeignBoard *board, char *text, GError **error);
gboolean llk_foreign_find_in_lines(LlkForeignBoard *board, char *text, GError **error);

void llk_foreign_keep_line(LlkForeignBoard *board, int number, const char *text);
void llk_foreign_add_row(LlkForeignBoard *board, int line);

/* These add to the last row. */
void llk_foreign_add_cell(LlkForeignBoard *board, const char *text, gsize length);
void llk_foreign_add_packed_cells(LlkForeignBoard *board, const char *text);

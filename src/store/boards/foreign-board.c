#include "store/boards/foreign-board.h"

#include "core/position.h"

LlkForeignRow *llk_foreign_row_at(const LlkForeignBoard *board, guint index)
{
    return &g_array_index(board->rows, LlkForeignRow, index);
}

void llk_foreign_keep_line(LlkForeignBoard *board, int number, const char *text)
{
    const LlkRewrittenLine line = {number, g_strdup(text)};

    g_array_append_val(board->lines, line);
}

void llk_foreign_add_row(LlkForeignBoard *board, int line)
{
    const LlkForeignRow row = {.line = line, .cells = g_ptr_array_new_with_free_func(g_free)};

    g_array_append_val(board->rows, row);
}

void llk_foreign_add_cell(LlkForeignBoard *board, const char *text, gsize length)
{
    LlkForeignRow *row = llk_foreign_row_at(board, board->rows->len - 1);
    const gboolean has_room = row->cells->len <= LLK_MAX_SIDE;

    if (has_room)
        g_ptr_array_add(row->cells, g_strndup(text, length));
    if (length > 0)
        row->width = has_room ? (int)row->cells->len : MAX(row->width, LLK_MAX_SIDE + 1) + 1;
}

void llk_foreign_add_packed_cells(LlkForeignBoard *board, const char *text)
{
    board->is_packed = TRUE;
    for (; *text != '\0'; text = g_utf8_next_char(text))
        llk_foreign_add_cell(board, text, (gsize)(g_utf8_next_char(text) - text));
}

#include "store/tables/tab-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/messages.h"
#include "store/csv.h"
#include "store/encoding.h"

/* One shared string can fill any number of cells. */
#define MAX_CELL_BYTES ((gsize)128 * 1024)

void llk_tab_text_clear(LlkTabText *self)
{
    for (int i = 0; i < LLK_TAB_TEXT_MAX_COLUMNS; i++)
        if (self->cells[i] != NULL)
            g_string_free(self->cells[i], TRUE);
    if (self->text != NULL)
        g_string_free(self->text, TRUE);
}

gboolean llk_tab_text_is_full(const LlkTabText *self)
{
    return self->n_rows > LLK_TAB_TEXT_MAX_ROWS ||
           (self->text != NULL && self->text->len > LLK_TAB_TEXT_MAX_BYTES);
}

void llk_tab_text_add(LlkTabText *self, int column, const char *text)
{
    if (column < 0 || column >= LLK_TAB_TEXT_MAX_COLUMNS || llk_tab_text_is_full(self))
        return;
    if (self->cells[column] == NULL)
        self->cells[column] = g_string_new(NULL);

    GString *cell = self->cells[column];
    const char *gap = cell->len > 0 ? "; " : "";
    const gsize start = cell->len;

    for (const char *at = text; *at != '\0' && cell->len < MAX_CELL_BYTES;
         at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if (c <= ' ' || llk_is_line_break(c)) {
            gap = cell->len > start ? " " : gap;
        } else {
            g_string_append_unichar(g_string_append(cell, gap), c);
            gap = "";
        }
    }
}

static gboolean is_filled(const GString *cell)
{
    return cell != NULL && cell->len > 0;
}

void llk_tab_text_end_row(LlkTabText *self)
{
    int width = LLK_TAB_TEXT_MAX_COLUMNS;

    if (self->text == NULL)
        self->text = g_string_new(NULL);
    while (width > 0 && !is_filled(self->cells[width - 1]))
        width--;
    for (int i = 0; i < width; i++) {
        if (i > 0)
            g_string_append_c(self->text, '\t');
        if (!is_filled(self->cells[i]))
            continue;
        /* A bracket at the start could make the whole pass for JSON. */
        if (strpbrk(self->cells[i]->str, self->n_rows == 0 ? "\"[{" : "\"") != NULL)
            llk_csv_append_quoted(self->text, self->cells[i]->str);
        else
            g_string_append(self->text, self->cells[i]->str);
        g_string_truncate(self->cells[i], 0);
    }
    /* Without its tab, a lone cell in a table would be divided at a comma or a space. */
    if (width == 1 && self->width > 1)
        g_string_append_c(self->text, '\t');
    g_string_append_c(self->text, '\n');
    self->n_rows += width > 0;
    self->width = MAX(self->width, width);
}

void llk_tab_text_refuse(GError **error)
{
    llk_refuse(error, LLK_NO_LINE,
               _("The table is too large for a word list. Divide it into shorter lists."));
}

char *llk_tab_text_finish(LlkTabText *self, GError **error)
{
    if (llk_tab_text_is_full(self)) {
        llk_tab_text_refuse(error);
        return NULL;
    }
    if (self->n_rows == 0)
        return g_strdup("");
    while (self->text->str[self->text->len - 2] == '\n')
        g_string_truncate(self->text, self->text->len - 1);
    return g_string_free(g_steal_pointer(&self->text), FALSE);
}

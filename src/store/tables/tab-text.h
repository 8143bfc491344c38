#pragma once

#include <glib.h>

/* Later columns and rows are dropped. There are far more rows than a list may have. */
#define LLK_TAB_TEXT_MAX_COLUMNS 32
#define LLK_TAB_TEXT_MAX_ROWS 100000
#define LLK_TAB_TEXT_MAX_BYTES ((gsize)8 * 1024 * 1024)

/* Makes tab-separated text of cells that come row by row. */
typedef struct {
    GString *text;
    GString *cells[LLK_TAB_TEXT_MAX_COLUMNS]; /* of the row under way */
    int n_rows;
    int width;
} LlkTabText;

void llk_tab_text_clear(LlkTabText *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkTabText, llk_tab_text_clear)

/* `column` counts from 0. A second text for the same cell is added to it as another sense. */
void llk_tab_text_add(LlkTabText *self, int column, const char *text);
void llk_tab_text_end_row(LlkTabText *self);

/* Once it is past a limit, it takes no more. */
gboolean llk_tab_text_is_full(const LlkTabText *self);

/* The text, which is empty if every cell was. A full one gives an error. */
char *llk_tab_text_finish(LlkTabText *self, GError **error);

/* Sets the error for a table that is too large. */
void llk_tab_text_refuse(GError **error);

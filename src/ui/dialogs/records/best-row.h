#pragma once

#include <gtk/gtk.h>

#include "ui/dialogs/records/record-line.h"

/* Shows a best result. It lays out its own text: a list keeps 200 rows, and that many made of
 * wrapping labels take most of a second. */
#define LLK_TYPE_BEST_ROW (llk_best_row_get_type())
G_DECLARE_FINAL_TYPE(LlkBestRow, llk_best_row, LLK, BEST_ROW, GtkWidget)

void llk_best_row_set_text(LlkBestRow *self, const LlkRecordText *text);

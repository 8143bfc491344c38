#pragma once

#include <gtk/gtk.h>

#include "ui/records/record-line.h"

/* Shows a result or a link. It lays out its own text: a list keeps 200 rows, and that many made of
 * wrapping labels take most of a second. */
#define LLK_TYPE_ENTRY_ROW (llk_entry_row_get_type())
G_DECLARE_FINAL_TYPE(LlkEntryRow, llk_entry_row, LLK, ENTRY_ROW, GtkWidget)

void llk_entry_row_set_text(LlkEntryRow *self, const LlkRecordText *text);

#pragma once

#include <gtk/gtk.h>

#include "ui/dialogs/records/record-line.h"

/* Shows an LlkRecordLine, as the child of a list item. */
#define LLK_TYPE_RECORD_ROW (llk_record_row_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordRow, llk_record_row, LLK, RECORD_ROW, GtkBox)

void llk_record_row_show(LlkRecordRow *self, const LlkRecordText *text);

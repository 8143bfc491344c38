#pragma once

#include <gtk/gtk.h>

#include "ui/records/record-line.h"

/* Shows any line but an entry. */
#define LLK_TYPE_RECORD_ROW (llk_record_row_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordRow, llk_record_row, LLK, RECORD_ROW, GtkBox)

GtkWidget *llk_record_row_new(const LlkRecordText *text);

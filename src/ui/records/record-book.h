#pragma once

#include "ui/shell/shell.h"

/* Totals and best results, which lead to each setting's games. It asks before it clears them.
 *
 * ::turned () when another of its pages is in view */
#define LLK_TYPE_RECORD_BOOK (llk_record_book_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordBook, llk_record_book, LLK, RECORD_BOOK, GtkBox)

/* Refresh it once it is in the window. That fills it, and gives it the focus. */
GtkWidget *llk_record_book_new(LlkShell *shell);

const char *llk_record_book_get_title(LlkRecordBook *self); /* NULL on the first page */
gboolean llk_record_book_step_back(LlkRecordBook *self);    /* FALSE there */
void llk_record_book_refresh(LlkRecordBook *self);

#pragma once

#include "ui/kit/sheet.h"
#include "ui/shell/shell.h"

/* Where a word list is typed, pasted or edited, and told how it reads. */
#define LLK_TYPE_WORDS_DIALOG (llk_words_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkWordsDialog, llk_words_dialog, LLK, WORDS_DIALOG, LlkSheet)

/* `id` is NULL for a new list, whose text is kept until it is played. A built-in list is edited as
 * a copy. */
GtkWindow *llk_words_dialog_new(LlkShell *shell, const char *id);

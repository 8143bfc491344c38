#pragma once

#include "game/words/origins.h"
#include "ui/kit/sheet.h"
#include "ui/shell/shell.h"

/* Where a word list is typed, pasted or edited, beside a preview of how it reads. */
#define LLK_TYPE_WORDS_DIALOG (llk_words_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkWordsDialog, llk_words_dialog, LLK, WORDS_DIALOG, LlkSheet)

typedef enum {
    LLK_WORDS_PAGE_TEXT,
    LLK_WORDS_PAGE_PREVIEW,
} LlkWordsPage;

/* `id` is NULL for a new list, whose text is kept until it is played. A built-in list is edited as
 * a copy. */
GtkWindow *llk_words_dialog_new(LlkShell *shell, const char *id, LlkWordsPage page);

/* The preview of a list that was opened or pasted. `name` is the file's, or NULL. */
GtkWindow *llk_words_dialog_new_for_file(LlkShell *shell, const char *text,
                                         const LlkWordOrigin *origin, const char *name);

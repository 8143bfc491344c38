#include "store/words/word-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/boards/messages.h"
#include "store/encoding.h"
#include "store/words/pairs.h"

void llk_word_file_free(LlkWordFile *file)
{
    if (file == NULL)
        return;
    g_free(file->text);
    g_free(file->title);
    llk_words_free(file->words);
    g_ptr_array_unref(file->notes);
    g_free(file->refusal);
    g_strfreev(file->header);
    g_ptr_array_unref(file->rows);
    g_free(file->doubt);
    g_free(file);
}

static LlkWordFile *new_file(const LlkWordChoices *choices)
{
    LlkWordFile *file = g_new0(LlkWordFile, 1);

    if (choices != NULL)
        file->choices = *choices;
    file->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    file->words = llk_words_new();
    file->notes = g_ptr_array_new_with_free_func(g_free);
    return file;
}

static void check_guessed_encoding(LlkWordFile *file)
{
    g_autofree char *text = llk_words_format(file->words);

    if (llk_encoding_looks_garbled(text))
        g_ptr_array_insert(file->notes, 0,
                           g_strdup(_("The file was read as GB18030. If the words look wrong, save "
                                      "it again as UTF-8.")));
}

LlkWordFile *llk_word_file_read(const char *bytes, gsize length, const LlkWordChoices *choices)
{
    g_return_val_if_fail(bytes != NULL || length == 0, new_file(choices));

    LlkWordFile *file = new_file(choices);
    g_autoptr(GError) error = NULL;
    gboolean is_guess = FALSE;

    if (length > LLK_WORD_FILE_MAX_BYTES)
        llk_refuse(&error, LLK_NO_LINE,
                   _("The text is larger than 8 MiB, which is too large for a word list."));
    else
        file->text = llk_encoding_decode(length > 0 ? bytes : "", length, &is_guess, &error);
    if (file->text == NULL) {
        file->refusal = g_strdup(error->message);
        return file;
    }
    llk_pairs_read(file);
    if (is_guess)
        check_guessed_encoding(file);
    return file;
}

LlkWordFile *llk_word_file_read_text(const char *text, const LlkWordChoices *choices)
{
    g_autofree char *marked = g_strconcat("\xEF\xBB\xBF", text, NULL);

    return llk_word_file_read(marked, strlen(marked), choices);
}

#include "ui/words/word-opener.h"

#include <glib/gi18n.h>

#include "game/words/word-lists.h"
#include "store/words/export.h"
#include "ui/words/playing.h"
#include "ui/words/words-dialog.h"

/* The bar above the board has room for few. The list's editor shows the rest. */
#define MAX_NOTES_SHOWN 3

typedef struct {
    GBytes *bytes;
    LlkWordFile *file;
} Opened;

static void opened_free(gpointer data)
{
    Opened *opened = data;

    g_bytes_unref(opened->bytes);
    llk_word_file_free(opened->file);
    g_free(opened);
}

static gpointer parse(GBytes *text, GError **error)
{
    gsize length = 0;
    const char *bytes = g_bytes_get_data(text, &length);
    g_autoptr(LlkWordFile) file = llk_word_file_read(bytes, length, NULL);

    if (!file->looks_like_list && !llk_words_is_export(bytes, length))
        return NULL;
    /* A doubtful list that gave no pairs may give some when it is read another way. */
    if (file->refusal != NULL && (file->doubt == NULL || file->text == NULL)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, file->refusal);
        return NULL;
    }
    return g_memdup2(&(Opened){g_bytes_ref(text), g_steal_pointer(&file)}, sizeof(Opened));
}

static void show_notes(LlkShell *shell, const LlkWordFile *file)
{
    if (file->notes->len > MAX_NOTES_SHOWN) {
        g_autofree char *text = g_strdup_printf(
            ngettext("%d line is left out; edit the list to see it.",
                     "%d lines are left out; edit the list to see them.", (gulong)file->n_left_out),
            file->n_left_out);

        llk_shell_show_problem(shell, text, FALSE);
    }
    for (guint i = 0; i < MIN(file->notes->len, MAX_NOTES_SHOWN); i++)
        llk_shell_show_problem(shell, g_ptr_array_index(file->notes, i), FALSE);
}

static gboolean open_list(LlkShell *shell, gpointer parsed, const char *name, GError **error)
{
    const Opened *opened = parsed;
    const LlkWordFile *file = opened->file;
    LlkStore *store = llk_shell_get_store(shell);
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    g_autofree char *stem =
        dot != NULL && dot > name ? g_strndup(name, (gsize)(dot - name)) : g_strdup(name);
    const char *title = file->title != NULL ? file->title : stem;
    const LlkWordOrigin origin = {.bytes = *file->choices.encoding != '\0' ? opened->bytes : NULL};
    g_autofree char *id = llk_word_lists_recognise(store, file, opened->bytes);

    if (id != NULL) {
        llk_words_continue(shell, id);
    } else if (file->doubt != NULL) {
        llk_shell_present_dialog(shell,
                                 llk_words_dialog_new_for_file(shell, file->text, &origin, stem));
    } else {
        llk_store_begin(store);
        id = llk_word_lists_add(store, file, title);
        llk_word_origin_save(store, id, &origin);
        llk_store_commit(store);
        llk_words_continue(shell, id);
        show_notes(shell, file);
    }
    return TRUE;
}

const LlkOpener llk_word_opener = {parse, open_list, opened_free};

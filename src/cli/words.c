#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/console.h"

char *llk_command_words(const LlkRequest *request, GError **error)
{
    g_autoptr(LlkWordFile) file =
        llk_console_read_words(request->path, &request->word_choices, error);

    if (file == NULL)
        return NULL;
    if (file->doubt != NULL && request->word_choices.columns[LLK_SIDE_WORD] == 0)
        llk_console_complain(
            _("Columns %d and %d of %d were read. --columns and --encoding choose otherwise."),
            file->choices.columns[LLK_SIDE_WORD], file->choices.columns[LLK_SIDE_MEANING],
            file->n_columns);
    return llk_words_format(file->words);
}

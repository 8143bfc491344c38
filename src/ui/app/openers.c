#include "ui/app/openers.h"

#include "game/modes/file.h"
#include "store/words/export.h"
#include "ui/ghost/challenge-opener.h"
#include "ui/words/word-opener.h"

static gpointer parse_board(GBytes *text, GError **error)
{
    gsize length = 0;
    const char *bytes = g_bytes_get_data(text, &length);

    if (llk_words_is_export(bytes, length))
        return NULL;
    return llk_board_file_parse(bytes != NULL ? bytes : "", length, error);
}

static gboolean open_board(LlkShell *shell, gpointer parsed, const char *name, GError **error)
{
    const LlkBoardFile *file = parsed;
    LlkSession *session = llk_shell_get_session(shell);
    LlkDealRequest *request = llk_file_request(llk_session_get_context(session), file, name, error);

    if (request == NULL)
        return FALSE;
    llk_session_play(session, request);
    for (guint i = 0; i < file->warnings->len; i++)
        llk_shell_show_problem(shell, file->warnings->pdata[i], FALSE);
    return TRUE;
}

static const LlkOpener board_opener = {parse_board, open_board,
                                       (GDestroyNotify)llk_board_file_free};

const LlkOpener *const llk_openers[] = {
    &board_opener,
    &llk_challenge_opener,
    &llk_word_opener,
    NULL,
};

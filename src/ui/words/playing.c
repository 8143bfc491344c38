#include "ui/words/playing.h"

#include <glib/gi18n.h>

#include "game/modes/words.h"
#include "game/words/text-parts.h"
#include "game/words/word-lists.h"

/* The id of the list that was last dealt, whose board may be waiting behind another mode. */
#define LAST_PART "last"

void llk_words_deal(LlkShell *shell, const char *id)
{
    LlkSession *session = llk_shell_get_session(shell);
    LlkDealRequest *request = llk_words_request(llk_session_get_context(session), id);

    if (request == NULL) {
        llk_shell_show_error(shell, _("Cannot Play This List"),
                             _("Its stored words are damaged. Open its file again, or edit it."));
        return;
    }
    llk_text_part_set(llk_shell_get_store(shell), LLK_WORD_LIST_KIND, LAST_PART, id);
    llk_session_play(session, request);
}

void llk_words_continue(LlkShell *shell, const char *id)
{
    LlkSession *session = llk_shell_get_session(shell);
    g_autofree char *last =
        llk_text_part_dup(llk_shell_get_store(shell), LLK_WORD_LIST_KIND, LAST_PART);

    if (g_strcmp0(last, id) == 0 || llk_words_is_playing(llk_session_get_game(session), id))
        llk_session_switch_mode(session, &llk_words_mode);
    if (!llk_words_is_playing(llk_session_get_game(session), id))
        llk_words_deal(shell, id);
}

void llk_words_follow_edit(LlkShell *shell, const char *id)
{
    LlkSession *session = llk_shell_get_session(shell);
    LlkStore *store = llk_shell_get_store(shell);
    LlkGame *game = llk_session_get_game(session);
    g_autofree char *last = llk_text_part_dup(store, LLK_WORD_LIST_KIND, LAST_PART);

    if (llk_session_get_mode(session) != &llk_words_mode) {
        if (g_strcmp0(last, id) == 0)
            llk_text_part_set(store, LLK_WORD_LIST_KIND, LAST_PART, NULL);
    } else if (llk_words_is_playing(game, id) && !llk_game_is_started(game)) {
        llk_words_deal(shell, id);
    }
}

#include "ui/ghost/challenge-opener.h"

#include <glib/gi18n.h>

#include "ui/race/race-page.h"

/* A faulty challenge counts as parsed, so that no later opener takes it for something else. */
typedef struct {
    LlkChallenge *challenge;
    GError *fault;
} Found;

static gpointer parse(GBytes *text, GError **error)
{
    Found found = {0};

    found.challenge =
        llk_challenge_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), &found.fault);
    if (!g_error_matches(found.fault, LLK_CHALLENGE_ERROR, LLK_CHALLENGE_ERROR_ABSENT))
        return g_memdup2(&found, sizeof found);
    g_error_free(found.fault);
    return NULL;
}

static gboolean open_challenge(LlkShell *shell, gpointer parsed, const char *name, GError **error)
{
    Found *found = parsed;

    if (found->challenge != NULL) {
        llk_race_page_challenge(shell, g_steal_pointer(&found->challenge), LLK_GHOST_FRIEND);
    } else if (name == NULL) {
        llk_shell_show_error(shell, _("Cannot Race This Ghost"), found->fault->message);
    } else {
        g_propagate_error(error, g_steal_pointer(&found->fault));
        return FALSE;
    }
    return TRUE;
}

static void found_free(gpointer data)
{
    Found *found = data;

    g_clear_pointer(&found->challenge, llk_challenge_free);
    g_clear_error(&found->fault);
    g_free(found);
}

const LlkOpener llk_challenge_opener = {parse, open_challenge, found_free};

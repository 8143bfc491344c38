#include "store/challenges/contents.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(llk - challenge - error, llk_challenge_error)

gpointer llk_challenge_fail(GError **error, LlkChallengeError code)
{
    static const char *const messages[] = {
        [LLK_CHALLENGE_ERROR_ABSENT] = N_("This text holds no challenge."),
        [LLK_CHALLENGE_ERROR_TRUNCATED] =
            N_("This challenge is cut short. Copy all of it, from “LLK-GHOST” to “LLK-OVER”."),
        [LLK_CHALLENGE_ERROR_DAMAGED] =
            N_("This challenge was damaged on its way. Ask for it again, perhaps as a file."),
        [LLK_CHALLENGE_ERROR_NEWER] = N_(
            "This challenge is from a newer version of Lianliankan. Update the game to race it."),
        [LLK_CHALLENGE_ERROR_TOO_LARGE] =
            N_("This is too long for a challenge, which holds at most 5000 moves, 24 hours and "
               "64 KiB of game, in 1 MiB of text."),
        [LLK_CHALLENGE_ERROR_ILLEGAL] = N_("The game in this challenge does not follow the rules."),
        [LLK_CHALLENGE_ERROR_UNFINISHED] = N_("Only a finished game can be raced as a ghost."),
        [LLK_CHALLENGE_ERROR_UNTIMED] =
            N_("This game was begun in an earlier version, which did not record when each move was "
               "made, so it cannot be raced as a ghost."),
        [LLK_CHALLENGE_ERROR_NO_SOLUTION] =
            N_("A race needs a board that can be cleared without a shuffle, and no way to clear "
               "this one was found."),
    };

    g_set_error_literal(error, LLK_CHALLENGE_ERROR, (int)code, _(messages[code]));
    return NULL;
}

void llk_challenge_free(LlkChallenge *challenge)
{
    g_free(challenge->name);
    g_free(challenge->title);
    g_free(challenge->words);
    g_clear_pointer(&challenge->log, llk_log_free);
    g_clear_pointer(&challenge->proof, g_array_unref);
    g_free(challenge);
}

#pragma once

#include "store/challenges/contents.h"

/* A finished game with its timed moves, as it is sent to a friend or raced.
 * docs/reference/challenges.md describes the text. Any thread may call these. */

/* With no sender yet. `setup` gives the title and the words. It may search for a few seconds, when
 * neither the game nor its deal shows a solution. */
LlkChallenge *llk_challenge_new(const LlkLog *log, const LlkSetup *setup, LlkHelp help,
                                GError **error);

/* Takes any bytes for the name. */
void llk_challenge_set_sender(LlkChallenge *challenge, const char *name, int picture);

/* What the log shows, and what is declared. */
LlkHelp llk_challenge_get_help(const LlkChallenge *challenge);

/* The code: one line of ASCII. */
char *llk_challenge_format(const LlkChallenge *challenge);

/* Finds the first whole code in any bytes, and replays it through the rules. */
LlkChallenge *llk_challenge_parse(const char *bytes, gsize length, GError **error);

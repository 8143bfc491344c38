#pragma once

#include "store/player/results.h"

/* A finished game with its timed moves, as it is sent to a friend or raced. docs/challenges.md
 * describes the text. Any thread may call these. */

#define LLK_CHALLENGE_MAX_TEXT_BYTES ((gsize)1024 * 1024) /* with all that surrounds the code */
#define LLK_CHALLENGE_MAX_PAYLOAD_BYTES ((gsize)64 * 1024)
#define LLK_CHALLENGE_MAX_COMMANDS 5000
#define LLK_CHALLENGE_MAX_HOURS 24
#define LLK_CHALLENGE_MAX_NAME_CHARS 24

#define LLK_CHALLENGE_ERROR (llk_challenge_error_quark())
GQuark llk_challenge_error_quark(void);

typedef enum {
    LLK_CHALLENGE_ERROR_ABSENT, /* the text is something else */
    LLK_CHALLENGE_ERROR_TRUNCATED,
    LLK_CHALLENGE_ERROR_DAMAGED,
    LLK_CHALLENGE_ERROR_NEWER,
    LLK_CHALLENGE_ERROR_TOO_LARGE,
    LLK_CHALLENGE_ERROR_ILLEGAL, /* it arrived whole, but breaks the rules */
    LLK_CHALLENGE_ERROR_UNFINISHED,
    LLK_CHALLENGE_ERROR_UNTIMED,
    LLK_CHALLENGE_ERROR_NO_SOLUTION,
} LlkChallengeError;

typedef struct {
    char *name;  /* the sender's; this and the title are one line of plain text, perhaps empty */
    int picture; /* the sender's, a tile type */
    char *title;
    char *words;           /* as in LlkSetup, or NULL */
    LlkHelp declared_help; /* what a log cannot show: LLK_HELP_AUTO and LLK_HELP_KNOWN_DEAL */
    LlkLog *log;           /* won or lost */
    GArray *proof;         /* of LlkPair: clears the deal */
} LlkChallenge;

/* With no sender yet. `setup` gives the title and the words. It may search for a few seconds, when
 * neither the game nor its deal shows a solution. */
LlkChallenge *llk_challenge_new(const LlkLog *log, const LlkSetup *setup, LlkHelp help,
                                GError **error);
void llk_challenge_free(LlkChallenge *challenge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkChallenge, llk_challenge_free)

/* Takes any bytes for the name. */
void llk_challenge_set_sender(LlkChallenge *challenge, const char *name, int picture);

/* What the log shows, and what is declared. */
LlkHelp llk_challenge_get_help(const LlkChallenge *challenge);

/* The code: one line of ASCII. */
char *llk_challenge_format(const LlkChallenge *challenge);

/* Finds the first whole code in any bytes, and replays it through the rules. */
LlkChallenge *llk_challenge_parse(const char *bytes, gsize length, GError **error);

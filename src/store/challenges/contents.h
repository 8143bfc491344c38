#pragma once

#include "store/player/results.h"

/* What a challenge holds, its limits, and the reasons to refuse one. */

#define LLK_CHALLENGE_MAX_TEXT_BYTES ((gsize)1024 * 1024) /* with all that surrounds the code */
#define LLK_CHALLENGE_MAX_PAYLOAD_BYTES ((gsize)64 * 1024)
#define LLK_CHALLENGE_MAX_COMMANDS 5000
#define LLK_CHALLENGE_MAX_HOURS 24
#define LLK_CHALLENGE_MAX_NAME_CHARS 24

/* A plain board keeps the first form, so that any release can race it. */
typedef enum {
    LLK_CHALLENGE_FORM_PLAIN = 1,
    LLK_CHALLENGE_FORM_SPECIAL_TILES = 2,
    LLK_CHALLENGE_FORM_MISTAKES = 3,
} LlkChallengeForm;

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

void llk_challenge_free(LlkChallenge *challenge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkChallenge, llk_challenge_free)

/* Sets the error with its translated message, and returns NULL. */
gpointer llk_challenge_fail(GError **error, LlkChallengeError code);

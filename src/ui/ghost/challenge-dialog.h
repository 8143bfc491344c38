#pragma once

#include "store/challenges/challenge.h"
#include "ui/kit/sheet.h"
#include "ui/shell/shell.h"

/* Asks for the sender's name, and copies or saves a challenge. */
#define LLK_TYPE_CHALLENGE_DIALOG (llk_challenge_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkChallengeDialog, llk_challenge_dialog, LLK, CHALLENGE_DIALOG, LlkSheet)

/* Takes over the challenge. */
GtkWindow *llk_challenge_dialog_new(LlkShell *shell, LlkChallenge *challenge);

#pragma once

#include "ui/board/board-view.h"
#include "ui/shell/shell.h"
#include "ui/shell/status-line.h"

/* Chooses what the status line says of the session's game when there is no note. */
#define LLK_TYPE_GUIDANCE (llk_guidance_get_type())
G_DECLARE_FINAL_TYPE(LlkGuidance, llk_guidance, LLK, GUIDANCE, GObject)

/* Borrows all three. */
LlkGuidance *llk_guidance_new(LlkShell *shell, LlkBoardView *view, LlkStatusLine *status);
void llk_guidance_set_game(LlkGuidance *self, LlkGame *game); /* or NULL */

/* The game's tip, if it has one that is true of the board as it is shown. */
const char *llk_guidance_get_tip(LlkGuidance *self);

/* Says the rule and the keys, once, to a player who has never won. */
void llk_guidance_greet(LlkGuidance *self);

/* For a player who has turned Relaxed on at Time's Up. */
const char *llk_guidance_explain_relaxed(void);

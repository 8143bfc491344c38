#pragma once

#include "game/ghost/ghost-race.h"
#include "ui/shell/page.h"

/* The race against a ghost. It belongs to the Race mode, so the single-player game is put away. */
#define LLK_TYPE_GHOST_PAGE (llk_ghost_page_get_type())
G_DECLARE_FINAL_TYPE(LlkGhostPage, llk_ghost_page, LLK, GHOST_PAGE, LlkPage)

/* Takes over the challenge, and brings the page into view. */
void llk_ghost_page_start(LlkShell *shell, LlkChallenge *challenge, LlkGhostOrigin origin);

/* At launch: brings the page back, if it was in view when the game last ran. */
void llk_ghost_page_restore(LlkShell *shell);

/* NULL unless the page is in view. */
LlkGhostRace *llk_ghost_page_find_race(LlkShell *shell);

/* "Cleared in 1:23.4", with the help that the game had. */
char *llk_ghost_describe(const LlkChallenge *challenge);

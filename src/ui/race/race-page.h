#pragma once

#include "ui/shell/page.h"

/* The race against the computer. Coming into view never starts a count: it shows the race as it was
 * left, or a new one that waits for the player. */
#define LLK_TYPE_RACE_PAGE (llk_race_page_get_type())
G_DECLARE_FINAL_TYPE(LlkRacePage, llk_race_page, LLK, RACE_PAGE, LlkPage)

/* Both bring the page into view. The first starts a race at once, unless one is under way. */
void llk_race_page_enter(LlkShell *shell);
void llk_race_page_start(LlkShell *shell);

#pragma once

#include "game/race/local-race.h"
#include "ui/shell/page.h"

/* The race against the computer or a ghost, as the mode says. Coming into view never starts a
 * count: it shows the race as it was left, or a new one that waits for the player. */
#define LLK_TYPE_RACE_PAGE (llk_race_page_get_type())
G_DECLARE_FINAL_TYPE(LlkRacePage, llk_race_page, LLK, RACE_PAGE, LlkPage)

/* Both start a race and bring the page into view. The second takes over the challenge. */
void llk_race_page_start(LlkShell *shell);
/* The dialog of those choices, whose button starts the race. */
void llk_race_page_show_options(LlkShell *shell);
void llk_race_page_challenge(LlkShell *shell, LlkChallenge *challenge, LlkGhostOrigin origin);

LlkLocalRace *llk_race_page_get_races(LlkShell *shell);

#pragma once

#include "game/race/local-race.h"
#include "ui/shell/page.h"

/* The race against the computer or a ghost, as the mode says. Coming into view never starts a
 * count: it shows the race as it was left, or a new one that waits for the player. */
#define LLK_TYPE_RACE_PAGE (llk_race_page_get_type())
G_DECLARE_FINAL_TYPE(LlkRacePage, llk_race_page, LLK, RACE_PAGE, LlkPage)

/* Each starts a race and brings the page into view. The second goes on with an unfinished race
 * against the computer instead, and the third takes over the challenge. */
void llk_race_page_start(LlkShell *shell);
void llk_race_page_go_on(LlkShell *shell);
void llk_race_page_challenge(LlkShell *shell, LlkChallenge *challenge, LlkGhostOrigin origin);

/* The dialog of a race's options, whose button starts the race. */
void llk_race_page_show_options(LlkShell *shell);

LlkLocalRace *llk_race_page_get_races(LlkShell *shell);

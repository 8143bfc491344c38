#pragma once

#include "game/shapes.h"
#include "store/player/setup.h"

/* The game's values in the player's language. */

const char *llk_phrase_mode(LlkMode mode);
const char *llk_phrase_slide(LlkSlide slide);
const char *llk_phrase_shape(LlkShape shape);
char *llk_phrase_duration(int seconds);
char *llk_phrase_pictures(int count);
char *llk_phrase_stars(int count);
char *llk_phrase_streak(int days);
char *llk_phrase_level(int number);
char *llk_phrase_tile(LlkCell type, LlkSpot spot);

/* "Round 3", "Level 12", a file's own title. */
char *llk_phrase_game_title(const LlkSetup *setup);

/* Adds a phrase to a line of them, and frees it. */
void llk_phrase_append(GString *line, char *phrase);

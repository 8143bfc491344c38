#pragma once

#include "game/shapes.h"
#include "store/player/setup.h"

/* The game's values in the player's language. */

const char *llk_words_mode(LlkMode mode);
const char *llk_words_slide(LlkSlide slide);
const char *llk_words_shape(LlkShape shape);
char *llk_words_duration(int seconds);
char *llk_words_pictures(int count);
char *llk_words_stars(int count);
char *llk_words_streak(int days);
char *llk_words_level(int number);
char *llk_words_tile(LlkCell type, LlkSpot spot);

/* "Round 3", "Level 12", a file's own title. */
char *llk_words_game_title(const LlkSetup *setup);

/* Adds a phrase to a line of them, and frees it. */
void llk_words_append(GString *line, char *phrase);

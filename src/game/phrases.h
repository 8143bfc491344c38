#pragma once

#include "game/shapes.h"
#include "store/player/results.h"

/* The game's values in the player's language. */

const char *llk_phrase_slide(LlkSlide slide);
const char *llk_phrase_explain_slide(LlkSlide slide); /* a sentence, or NULL if nothing slides */
const char *llk_phrase_shape(LlkShape shape);
char *llk_phrase_duration(int seconds);
char *llk_phrase_tenths(gint64 ms);        /* a duration to a tenth of a second */
char *llk_phrase_time_in_words(gint64 ms); /* the same, for use in a sentence */
char *llk_phrase_help(LlkHelp help);
char *llk_phrase_pictures(int count);
char *llk_phrase_stars(int count);
char *llk_phrase_streak(int days);
char *llk_phrase_level(int number);

/* Adds a phrase to a line of them, and frees it. */
void llk_phrase_append(GString *line, char *phrase);

#pragma once

#include "store/words/dividers.h"

/* Quizlet can put a semicolon or any other mark between cards, and so all of them on one line. It
 * can also put a word and its meaning on two. Returns such a text with one card a line, and NULL
 * for any other. `chosen` is the player's divider, if any. */
char *llk_cards_lay_out(const char *text, LlkDivider chosen);

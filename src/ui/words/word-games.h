#pragma once

#include "ui/shell/place.h"

/* The word lists to play: the built-in ones, and the player's latest. */
#define LLK_TYPE_WORD_GAMES (llk_word_games_get_type())
G_DECLARE_FINAL_TYPE(LlkWordGames, llk_word_games, LLK, WORD_GAMES, LlkPlace)

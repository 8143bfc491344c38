#pragma once

#include "ui/shell/opener.h"

/* Keeps an opened list among the player's own, and plays it. */
extern const LlkOpener llk_word_opener;

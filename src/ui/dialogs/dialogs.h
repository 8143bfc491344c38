#pragma once

#include "ui/window.h"

void llk_show_preferences(LlkWindow *window);
void llk_show_level_map(LlkWindow *window);
void llk_show_free_play(LlkWindow *window);
void llk_show_records(LlkWindow *window);
void llk_show_how_to_play(LlkWindow *window);
void llk_show_shortcuts(LlkWindow *window);
void llk_show_about(LlkWindow *window);

/* Starts one at once, unless that would give up Classic rounds already won. */
void llk_ask_for_new_game(LlkWindow *window);

/* Both texts are plain. */
void llk_show_error(LlkWindow *window, const char *heading, const char *cause);

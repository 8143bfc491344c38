#pragma once

#include "game/editor/design.h"
#include "store/player/things.h"

/* The player's boards among their things. Each has one part, which is a board file. */
#define LLK_OWN_BOARD_KIND "board"

/* `title`, which may be NULL, gets NULL for an untitled board. A board that was removed gives
 * G_IO_ERROR_NOT_FOUND. */
gboolean llk_own_board_load(LlkStore *store, const char *id, LlkDesign *design, char **title,
                            GError **error);
void llk_own_board_save(LlkStore *store, const char *id, const LlkDesign *design,
                        const char *title);
/* Copies the stored board to Recently Removed, unless it is this one. */
void llk_own_board_keep(LlkStore *store, const char *id, const LlkDesign *unless,
                        const char *title);

/* Carries a renamed thing's title into its board file. */
void llk_own_board_follow_rename(LlkStore *store, const char *id);

/* "My Board 3", which no board is called yet. */
char *llk_own_board_new_title(LlkStore *store);

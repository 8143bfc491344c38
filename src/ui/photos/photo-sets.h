#pragma once

#include "ui/shell/shell.h"

/* A stored set of photos: whether it is on the tiles, and its size in words. */

void llk_photos_use(LlkShell *shell, const char *id);

/* If the set is in use, redraws the tiles, with the pictures if it has gone. */
void llk_photos_follow_change(LlkShell *shell, const char *id);

char *llk_photos_describe_count(guint count);

/* As set-dialog.ui numbers them. */
typedef enum {
    LLK_PHOTO_BOARD_SMALL,
    LLK_PHOTO_BOARD_MEDIUM,
    LLK_PHOTO_BOARD_LARGE
} LlkPhotoBoard;

/* Closes the dialog, and deals a Free Play board with no more types than the set has photos. */
void llk_photos_play_alone(LlkShell *shell, const char *id, LlkPhotoBoard size);

#pragma once

#include "ui/shell/shell.h"

/* A stored set of photos: whether it is on the tiles, and its size in words. */

void llk_photos_use(LlkShell *shell, const char *id);

/* If the set is in use, redraws the tiles, with the pictures if it has gone. */
void llk_photos_follow_change(LlkShell *shell, const char *id);

char *llk_photos_describe_count(guint count);

#pragma once

#include "ui/shell/own-kind.h"

/* The player's photos, as the rest of the window meets them. */

extern const LlkOwnKind llk_own_photos;

/* A folder, or an image by its name or content type. */
gboolean llk_photos_can_import(GFileInfo *info);

/* Makes a set of the images among and within `files`, and puts it on the tiles. */
void llk_photos_import(LlkShell *shell, GFile **files, int n_files);

gboolean llk_photos_is_in_use(LlkShell *shell, const char *id);
void llk_photos_use(LlkShell *shell, const char *id);

/* If the set is in use, redraws the tiles, with the pictures if it has gone. */
void llk_photos_follow_change(LlkShell *shell, const char *id);

char *llk_photos_describe_count(guint count);

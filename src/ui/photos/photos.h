#pragma once

#include "ui/shell/own-kind.h"

/* The player's photos, as the rest of the window meets them. */

extern const LlkOwnKind llk_own_photos;

/* A folder, or an image by its name or content type. */
gboolean llk_photos_can_import(GFileInfo *info);

/* Makes a set of the images among and within `files`, and puts it on the tiles. */
void llk_photos_import(LlkShell *shell, GFile **files, int n_files);

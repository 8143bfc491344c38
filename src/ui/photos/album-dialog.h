#pragma once

#include "ui/kit/sheet.h"
#include "ui/shell/own-kind.h"

/* A set of photos as a sheet, to add to and to edit. Each change is stored at once. */
#define LLK_TYPE_ALBUM_DIALOG (llk_album_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkAlbumDialog, llk_album_dialog, LLK, ALBUM_DIALOG, LlkSheet)

/* With no `id` it begins empty, and its first photos become the tile set in use. */
LlkAlbumDialog *llk_album_dialog_new(LlkShell *shell, const LlkOwnKind *kind, const char *id);

void llk_album_dialog_import(LlkAlbumDialog *self, GFile **files, int n_files);

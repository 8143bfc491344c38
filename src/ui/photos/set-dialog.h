#pragma once

#include "ui/kit/sheet.h"
#include "ui/shell/own-kind.h"

/* A set of photos as a sheet, to add to and to edit. Each change is stored at once. */
#define LLK_TYPE_PHOTO_SET_DIALOG (llk_photo_set_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkPhotoSetDialog, llk_photo_set_dialog, LLK, PHOTO_SET_DIALOG, LlkSheet)

/* With no `id` it begins empty, and its first photos become the tile set in use. */
LlkPhotoSetDialog *llk_photo_set_dialog_new(LlkShell *shell, const LlkOwnKind *kind,
                                            const char *id);

void llk_photo_set_dialog_import(LlkPhotoSetDialog *self, GFile **files, int n_files);

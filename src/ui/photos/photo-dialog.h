#pragma once

#include "ui/art/photo.h"
#include "ui/kit/sheet.h"

/* Renames, crops or removes one photo, or cuts another from it.
 *
 * ::edited (LlkPhoto *photo, LlkPhoto *replacement) once it has closed; NULL removes the photo
 * ::added (LlkPhoto *photo, LlkPhoto *another) likewise */
#define LLK_TYPE_PHOTO_DIALOG (llk_photo_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkPhotoDialog, llk_photo_dialog, LLK, PHOTO_DIALOG, LlkSheet)

/* `photos` is the whole set, from which the replacement must differ in name and in look. */
GtkWindow *llk_photo_dialog_new(GtkWindow *parent, LlkPhoto *photo, const LlkOriginal *original,
                                GPtrArray *photos);

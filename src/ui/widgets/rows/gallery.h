#pragma once

#include <adwaita.h>

/* A group of pictures, one for each value of a string or enum setting. */
#define LLK_TYPE_GALLERY (llk_gallery_get_type())
G_DECLARE_FINAL_TYPE(LlkGallery, llk_gallery, LLK, GALLERY, AdwPreferencesGroup)

#define LLK_GALLERY_PICTURE_WIDTH 92
#define LLK_GALLERY_PICTURE_HEIGHT 58

/* Bind first, then add. */
void llk_gallery_bind(LlkGallery *self, GSettings *settings, const char *key);
void llk_gallery_add(LlkGallery *self, const char *value, const char *title, GtkWidget *picture);

#pragma once

#include <gtk/gtk.h>

/* Shows a whole photo with its crop, which the pointer can drag. */
#define LLK_TYPE_CROPPER (llk_cropper_get_type())
G_DECLARE_FINAL_TYPE(LlkCropper, llk_cropper, LLK, CROPPER, GtkDrawingArea)

/* Call it once. `centre` holds the crop's place, as in photo.h. */
void llk_cropper_show(LlkCropper *self, cairo_surface_t *image, GtkAdjustment *centre);

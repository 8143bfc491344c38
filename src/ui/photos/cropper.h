#pragma once

#include <gtk/gtk.h>

#include "ui/art/crop.h"

/* Shows an image behind a tile's frame. The pointer, two fingers and the keys move and zoom it.
 *
 * ::changed () */
#define LLK_TYPE_CROPPER (llk_cropper_get_type())
G_DECLARE_FINAL_TYPE(LlkCropper, llk_cropper, LLK, CROPPER, GtkDrawingArea)

/* Call it once. It keeps `zoom` in step, as the doublings from a crop that the image just fills. */
void llk_cropper_show(LlkCropper *self, cairo_surface_t *image, LlkCrop crop, GtkAdjustment *zoom);
LlkCrop llk_cropper_get_crop(LlkCropper *self);

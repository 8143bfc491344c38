#pragma once

#include <adwaita.h>

/* Photos with their names, in a scrolling grid.
 *
 * ::edit (guint place) on a click or Enter
 * ::remove (guint place) on Delete */
#define LLK_TYPE_PHOTO_GRID (llk_photo_grid_get_type())
G_DECLARE_FINAL_TYPE(LlkPhotoGrid, llk_photo_grid, LLK, PHOTO_GRID, AdwBin)

/* `photos` is of LlkPhoto. Only those that have changed are made again. */
void llk_photo_grid_show(LlkPhotoGrid *self, const GPtrArray *photos);

/* Or the last, if there are no longer so many. */
void llk_photo_grid_focus(LlkPhotoGrid *self, guint place);

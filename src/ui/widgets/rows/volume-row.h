#pragma once

#include <adwaita.h>

/* A switch, with a volume that can be set while it is on. */
#define LLK_TYPE_VOLUME_ROW (llk_volume_row_get_type())
G_DECLARE_FINAL_TYPE(LlkVolumeRow, llk_volume_row, LLK, VOLUME_ROW, AdwActionRow)

/* `volume_key` is a percentage, and `volume_name` is for screen readers. */
void llk_volume_row_bind(LlkVolumeRow *self, GSettings *settings, const char *key,
                         const char *volume_key, const char *volume_name);

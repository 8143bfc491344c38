#pragma once

#include <adwaita.h>

/* Flattens its child, which is then drawn again only when it changes. See llk_flatten(). */
G_DECLARE_FINAL_TYPE(LlkFlatBin, llk_flat_bin, LLK, FLAT_BIN, AdwBin)

GtkWidget *llk_flat_bin_new(GtkWidget *child);

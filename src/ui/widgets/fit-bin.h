#pragma once

#include <adwaita.h>

/* Enlarges its child until it only just fits, and never shrinks it. Lines that wrap are laid out
 * for the width that is left. */
#define LLK_TYPE_FIT_BIN (llk_fit_bin_get_type())
G_DECLARE_FINAL_TYPE(LlkFitBin, llk_fit_bin, LLK, FIT_BIN, AdwBin)

GtkWidget *llk_fit_bin_new(GtkWidget *child); /* or NULL */
void llk_fit_bin_set_enlarges(LlkFitBin *self, gboolean enlarges);
/* Stops enlarging where a line would have to wrap. */
void llk_fit_bin_keep_lines(LlkFitBin *self);

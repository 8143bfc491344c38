#pragma once

#include <gtk/gtk.h>

#include "core/trait.h"

/* One special tile, as it looks on a board. */
#define LLK_TYPE_TRAIT_SAMPLE (llk_trait_sample_get_type())
G_DECLARE_FINAL_TYPE(LlkTraitSample, llk_trait_sample, LLK, TRAIT_SAMPLE, GtkDrawingArea)

GtkWidget *llk_trait_sample_new(LlkTrait trait);

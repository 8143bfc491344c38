#pragma once

#include <gtk/gtk.h>

#include "core/position.h"

/* A slide rule as arrows. :size is its side in pixels. */
#define LLK_TYPE_SLIDE_DIAGRAM (llk_slide_diagram_get_type())
G_DECLARE_FINAL_TYPE(LlkSlideDiagram, llk_slide_diagram, LLK, SLIDE_DIAGRAM, GtkDrawingArea)

void llk_slide_diagram_set_slide(LlkSlideDiagram *self, LlkSlide slide);

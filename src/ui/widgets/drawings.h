#pragma once

#include "ui/widgets/illustration.h"
#include "ui/widgets/layout-preview.h"
#include "ui/widgets/slide-diagram.h"

/* The widgets' former names. */

static inline void llk_slide_diagram_set(GtkWidget *diagram, LlkSlide slide)
{
    llk_slide_diagram_set_slide(LLK_SLIDE_DIAGRAM(diagram), slide);
}

static inline GtkWidget *llk_preview_new(int width, int height)
{
    return llk_layout_preview_new(width, height);
}

static inline void llk_preview_set(GtkWidget *preview, const LlkPosition *layout)
{
    llk_layout_preview_set_layout(LLK_LAYOUT_PREVIEW(preview), layout);
}

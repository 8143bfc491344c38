#include "ui/widgets/layout-preview.h"

#include "ui/art/paint-trait.h"
#include "ui/widgets/canvas.h"

/* In a smaller cell a trait is only its colour. */
#define LEAST_DRAWN_CELL 11

struct _LlkLayoutPreview {
    GtkDrawingArea parent_instance;
    LlkPosition layout;
};

G_DEFINE_FINAL_TYPE(LlkLayoutPreview, llk_layout_preview, GTK_TYPE_DRAWING_AREA)

static LlkColor choose_color(const LlkPosition *layout, LlkSpot spot, const LlkPalette *palette)
{
    const LlkTrait trait = llk_position_get_trait(layout, spot);

    if (llk_position_get(layout, spot) == LLK_CELL_STONE)
        return palette->stone_mark;
    return trait != LLK_TRAIT_NONE ? llk_trait_get_color(trait) : palette->face;
}

void llk_paint_layout(cairo_t *cr, const LlkPosition *layout, const LlkPalette *palette, int width,
                      int height, double margin)
{
    const double cell =
        MIN(MIN((width - 2 * margin) / layout->columns, (height - 2 * margin) / layout->rows),
            height / 6.0);

    cairo_translate(cr, (width - cell * layout->columns) / 2, (height - cell * layout->rows) / 2);
    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);
        const gboolean is_stone = llk_position_get(layout, spot) == LLK_CELL_STONE;
        const LlkTrait trait = llk_position_get_trait(layout, spot);

        if (llk_position_get(layout, spot) == LLK_CELL_EMPTY)
            continue;
        llk_paint_rounded(cr, (spot.column - 0.93) * cell, (spot.row - 0.93) * cell, 0.86 * cell,
                          0.86 * cell, (is_stone ? 0.43 : 0.2) * cell);
        llk_paint_color(cr, choose_color(layout, spot, palette), 1);
        cairo_fill(cr);
        if (trait != LLK_TRAIT_NONE && cell >= LEAST_DRAWN_CELL)
            llk_stamp_trait(cr, trait, (spot.column - 0.5) * cell, (spot.row - 0.5) * cell,
                            0.8 * cell);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const LlkPosition *layout = &LLK_LAYOUT_PREVIEW(area)->layout;

    llk_canvas_fill_table(cr, width, height, 9);
    if (llk_position_size(layout) > 0)
        llk_paint_layout(cr, layout, llk_palette_get(), width, height, 6);
}

static void llk_layout_preview_class_init(LlkLayoutPreviewClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_layout_preview_init(LlkLayoutPreview *self)
{
    llk_canvas_init(self, draw);
}

GtkWidget *llk_layout_preview_new(int width, int height)
{
    return g_object_new(LLK_TYPE_LAYOUT_PREVIEW, "content-width", width, "content-height", height,
                        NULL);
}

void llk_layout_preview_set_layout(LlkLayoutPreview *self, const LlkPosition *layout)
{
    g_return_if_fail(LLK_IS_LAYOUT_PREVIEW(self));

    self->layout = *layout;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

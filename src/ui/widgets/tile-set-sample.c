#include "ui/widgets/tile-set-sample.h"

#include "ui/art/palette.h"
#include "ui/widgets/canvas.h"

#define MARGIN 6
#define GAP 3
#define TILE_SHAPE 0.85 /* width to height */

struct _LlkTileSetSample {
    GtkDrawingArea parent_instance;
    LlkTileSet *set;
};

G_DEFINE_FINAL_TYPE(LlkTileSetSample, llk_tile_set_sample, GTK_TYPE_DRAWING_AREA)

static void paint_tile(cairo_t *cr, LlkTileSet *set, int face, double width, double height)
{
    const LlkPalette *palette = llk_palette_get();
    const double thickness = height / 12;
    const double inset = width / 12;

    llk_paint_rounded(cr, 0, 0, width, height, width / 6);
    llk_paint_color(cr, palette->side, 1);
    cairo_fill(cr);
    llk_paint_rounded(cr, 0, 0, width, height - thickness, width / 6);
    llk_paint_color(cr, palette->face, 1);
    cairo_fill(cr);
    cairo_translate(cr, inset, inset);
    /* The board reports a face that cannot be painted. */
    llk_tile_set_paint(set, cr, face, width - 2 * inset, height - thickness - 2 * inset, NULL);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    LlkTileSet *set = LLK_TILE_SET_SAMPLE(area)->set;
    const double tile_height = height - 2 * MARGIN;
    const double step = tile_height * TILE_SHAPE + GAP;
    const int count = MIN((int)((width - MARGIN) / step), llk_tile_set_count(set));

    llk_canvas_fill_table(cr, width, height, 9);
    for (int i = 0; i < count; i++) {
        cairo_save(cr);
        cairo_translate(cr, (width - count * step + GAP) / 2 + i * step, MARGIN);
        paint_tile(cr, set, 1 + i * llk_tile_set_count(set) / count, step - GAP, tile_height);
        cairo_restore(cr);
    }
}

static void finalize(GObject *object)
{
    g_clear_object(&LLK_TILE_SET_SAMPLE(object)->set);
    G_OBJECT_CLASS(llk_tile_set_sample_parent_class)->finalize(object);
}

static void llk_tile_set_sample_class_init(LlkTileSetSampleClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_tile_set_sample_init(LlkTileSetSample *self)
{
    llk_canvas_init(self, draw);
}

GtkWidget *llk_tile_set_sample_new(LlkTileSet *set, int width, int height)
{
    LlkTileSetSample *self = g_object_new(LLK_TYPE_TILE_SET_SAMPLE, NULL);

    self->set = g_object_ref(set);
    llk_canvas_set_size(self, width, height);
    return GTK_WIDGET(self);
}

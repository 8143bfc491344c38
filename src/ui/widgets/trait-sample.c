#include "ui/widgets/trait-sample.h"

#include "ui/art/paint-trait.h"
#include "ui/art/tile-sets.h"
#include "ui/board/geometry.h"
#include "ui/board/paint-tile.h"
#include "ui/widgets/canvas.h"

#define CELL_WIDTH 52
#define PANDA 1

struct _LlkTraitSample {
    GtkDrawingArea parent_instance;
    LlkTrait trait;
};

G_DEFINE_FINAL_TYPE(LlkTraitSample, llk_trait_sample, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    LlkPosition position;

    llk_position_init(&position, 1, 1, LLK_SLIDE_NONE, PANDA);

    g_autoptr(LlkFaces) faces = llk_faces_new(llk_tile_sets_get_pictures(), &position);

    llk_paint_tile(cr, llk_palette_get(), faces, PANDA, LLK_LOOK_PLAIN, width, height, NULL);
    llk_paint_trait(cr, LLK_TRAIT_SAMPLE(area)->trait, (LlkFuse){8, 8}, width, height);
}

static void llk_trait_sample_class_init(LlkTraitSampleClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_trait_sample_init(LlkTraitSample *self)
{
    const LlkGeometry geometry = llk_geometry_new(1, 1, CELL_WIDTH);

    llk_canvas_init(self, draw);
    llk_canvas_set_size(self, geometry.cell_width, geometry.cell_height);
}

GtkWidget *llk_trait_sample_new(LlkTrait trait)
{
    LlkTraitSample *self = g_object_new(LLK_TYPE_TRAIT_SAMPLE, NULL);

    self->trait = trait;
    return GTK_WIDGET(self);
}

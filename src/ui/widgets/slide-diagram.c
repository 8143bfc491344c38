#include "ui/widgets/slide-diagram.h"

#include <math.h>

#include "game/phrases.h"
#include "ui/art/palette.h"
#include "ui/kit/shorthand.h"
#include "ui/widgets/canvas.h"

struct _LlkSlideDiagram {
    GtkDrawingArea parent_instance;
    LlkSlide slide;
};

G_DEFINE_FINAL_TYPE(LlkSlideDiagram, llk_slide_diagram, GTK_TYPE_DRAWING_AREA)

enum {
    PROP_SIZE = 1
};

/* From tail to head, in tenths of the diagram's side from its centre. */
typedef struct {
    double x1, y1, x2, y2;
} Arrow;

static const Arrow slide_arrows[LLK_N_SLIDES][4] = {
    [LLK_SLIDE_DOWN] = {{-1.8, -3, -1.8, 3}, {1.8, -3, 1.8, 3}},
    [LLK_SLIDE_UP] = {{-1.8, 3, -1.8, -3}, {1.8, 3, 1.8, -3}},
    [LLK_SLIDE_LEFT] = {{3, -1.8, -3, -1.8}, {3, 1.8, -3, 1.8}},
    [LLK_SLIDE_RIGHT] = {{-3, -1.8, 3, -1.8}, {-3, 1.8, 3, 1.8}},
    [LLK_SLIDE_APART_VERTICAL] = {{0, -0.9, 0, -3.7}, {0, 0.9, 0, 3.7}},
    [LLK_SLIDE_TOGETHER_VERTICAL] = {{0, -3.7, 0, -0.8}, {0, 3.7, 0, 0.8}},
    [LLK_SLIDE_APART_HORIZONTAL] = {{-0.9, 0, -3.7, 0}, {0.9, 0, 3.7, 0}},
    [LLK_SLIDE_TOGETHER_HORIZONTAL] = {{-3.7, 0, -0.8, 0}, {3.7, 0, 0.8, 0}},
    [LLK_SLIDE_SHEAR_HORIZONTAL] = {{3, -1.8, -3, -1.8}, {-3, 1.8, 3, 1.8}},
    [LLK_SLIDE_SHEAR_VERTICAL] = {{-1.8, -3, -1.8, 3}, {1.8, 3, 1.8, -3}},
    [LLK_SLIDE_OUTWARD] = {{-1, -1, -3, -3}, {1, -1, 3, -3}, {-1, 1, -3, 3}, {1, 1, 3, 3}},
    [LLK_SLIDE_INWARD] = {{-3.2, -3.2, -1, -1},
                          {3.2, -3.2, 1, -1},
                          {-3.2, 3.2, -1, 1},
                          {3.2, 3.2, 1, 1}},
};

static void trace_arrow(cairo_t *cr, Arrow arrow)
{
    const double back = atan2(arrow.y1 - arrow.y2, arrow.x1 - arrow.x2);
    const double barb = 1.6;

    cairo_move_to(cr, arrow.x1, arrow.y1);
    cairo_line_to(cr, arrow.x2, arrow.y2);
    cairo_move_to(cr, arrow.x2 + barb * cos(back - G_PI_4), arrow.y2 + barb * sin(back - G_PI_4));
    cairo_line_to(cr, arrow.x2, arrow.y2);
    cairo_line_to(cr, arrow.x2 + barb * cos(back + G_PI_4), arrow.y2 + barb * sin(back + G_PI_4));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const LlkSlide slide = LLK_SLIDE_DIAGRAM(area)->slide;
    const Arrow *arrows = slide_arrows[slide];

    llk_canvas_fill_table(cr, width, height, width / 4.0);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, width / 10.0, height / 10.0);
    for (int i = 0; i < 4 && (arrows[i].x1 != 0 || arrows[i].y1 != 0); i++)
        trace_arrow(cr, arrows[i]);
    if (slide == LLK_SLIDE_NONE)
        cairo_rectangle(cr, -1.5, -1.5, 3, 3);
    llk_paint_color(cr, llk_palette_get()->on_table, 1);
    cairo_set_line_width(cr, 0.7);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void show_slide(LlkSlideDiagram *self, LlkSlide slide)
{
    self->slide = slide;
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), slide != LLK_SLIDE_NONE
                                                      ? llk_phrase_explain_slide(slide)
                                                      : llk_phrase_slide(slide));
    llk_widget_set_accessible_label(GTK_WIDGET(self), llk_phrase_slide(slide));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_int(value, gtk_drawing_area_get_content_width(GTK_DRAWING_AREA(object)));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    llk_canvas_set_size(object, g_value_get_int(value), g_value_get_int(value));
}

static void llk_slide_diagram_class_init(LlkSlideDiagramClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    g_object_class_install_property(object_class, PROP_SIZE, llk_canvas_new_size_spec());
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void llk_slide_diagram_init(LlkSlideDiagram *self)
{
    llk_canvas_init(self, draw);
    show_slide(self, LLK_SLIDE_NONE);
}

void llk_slide_diagram_set_slide(LlkSlideDiagram *self, LlkSlide slide)
{
    g_return_if_fail(LLK_IS_SLIDE_DIAGRAM(self));

    if (slide != self->slide)
        show_slide(self, slide);
}

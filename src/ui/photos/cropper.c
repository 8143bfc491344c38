#include "ui/photos/cropper.h"

#include <math.h>

#include "ui/art/palette.h"
#include "ui/art/photo.h"

struct _LlkCropper {
    GtkDrawingArea parent_instance;
    cairo_surface_t *image;
    GtkAdjustment *centre;
    double centre_at_press;
};

G_DEFINE_FINAL_TYPE(LlkCropper, llk_cropper, GTK_TYPE_DRAWING_AREA)

static double find_scale(LlkCropper *self)
{
    return fmin((double)gtk_widget_get_width(GTK_WIDGET(self)) /
                    cairo_image_surface_get_width(self->image),
                (double)gtk_widget_get_height(GTK_WIDGET(self)) /
                    cairo_image_surface_get_height(self->image));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    LlkCropper *self = LLK_CROPPER(area);
    const int image_width = cairo_image_surface_get_width(self->image);
    const int image_height = cairo_image_surface_get_height(self->image);
    const cairo_rectangle_int_t crop =
        llk_photo_find_crop(self->image, (int)round(gtk_adjustment_get_value(self->centre)));
    const double scale = find_scale(self);
    const double line = 2 / scale;

    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -image_width / 2.0, -image_height / 2.0);
    cairo_rectangle(cr, 0, 0, image_width, image_height);
    cairo_set_source_surface(cr, self->image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_fill_preserve(cr);

    llk_paint_rounded(cr, crop.x, crop.y, crop.width, crop.height, crop.width * LLK_PHOTO_CORNER);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    llk_paint_color(cr, 0x000000, 0.6);
    cairo_fill(cr);

    llk_paint_rounded(cr, crop.x + line / 2, crop.y + line / 2, crop.width - line,
                      crop.height - line, crop.width * LLK_PHOTO_CORNER);
    llk_paint_color(cr, 0xffffff, 1);
    cairo_set_line_width(cr, line);
    cairo_stroke(cr);
}

static void on_drag_begin(LlkCropper *self)
{
    self->centre_at_press = gtk_adjustment_get_value(self->centre);
}

static void on_drag_update(LlkCropper *self, double dx, double dy)
{
    const cairo_rectangle_int_t last = llk_photo_find_crop(self->image, LLK_CENTRE_END);
    const double travel = (last.x + last.y) * find_scale(self);

    if (travel > 0)
        gtk_adjustment_set_value(
            self->centre, self->centre_at_press + LLK_CENTRE_END * (last.x > 0 ? dx : dy) / travel);
}

void llk_cropper_show(LlkCropper *self, cairo_surface_t *image, GtkAdjustment *centre)
{
    g_return_if_fail(LLK_IS_CROPPER(self) && self->image == NULL);

    GtkGesture *drag = gtk_gesture_drag_new();
    const cairo_rectangle_int_t last = llk_photo_find_crop(image, LLK_CENTRE_END);

    self->image = cairo_surface_reference(image);
    self->centre = g_object_ref(centre);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_object(centre, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    if (last.x + last.y > 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), last.x > 0 ? "ew-resize" : "ns-resize");
}

static void llk_cropper_finalize(GObject *object)
{
    LlkCropper *self = LLK_CROPPER(object);

    cairo_surface_destroy(self->image);
    g_clear_object(&self->centre);
    G_OBJECT_CLASS(llk_cropper_parent_class)->finalize(object);
}

static void llk_cropper_class_init(LlkCropperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_cropper_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void llk_cropper_init(LlkCropper *self)
{
}

#include "ui/photos/cropper.h"

#include <math.h>

#include "ui/art/palette.h"
#include "ui/art/photo.h"

#define FRAME_SHARE 0.76 /* of the widget's shorter side */
#define KEY_STEP 0.1     /* of the frame */
#define PIXELS_IN_A_NOTCH 20

struct _LlkCropper {
    GtkDrawingArea parent_instance;
    cairo_surface_t *image;
    cairo_surface_t *half; /* cairo's own way to shrink by much is too slow for a drag */
    GtkAdjustment *zoom;
    LlkCrop crop;
    double pointer_x; /* from the middle of the frame */
    double pointer_y;
    double dragged_x;
    double dragged_y;
    double zoom_at_pinch;
};

G_DEFINE_FINAL_TYPE(LlkCropper, llk_cropper, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static double measure_frame(LlkCropper *self)
{
    const int room =
        MIN(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));

    return fmax(round(FRAME_SHARE * room), 1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    LlkCropper *self = LLK_CROPPER(area);
    const LlkCrop crop = self->crop;
    const double frame = measure_frame(self);
    const double left = round((width - frame) / 2);
    const double top = round((height - frame) / 2);

    cairo_translate(cr, left, top);
    if (crop.side > 2 * frame)
        llk_crop_paint((LlkCrop){crop.x / 2, crop.y / 2, crop.side / 2, crop.ground}, self->half,
                       cr, frame, CAIRO_FILTER_BILINEAR);
    else
        llk_crop_paint(crop, self->image, cr, frame, CAIRO_FILTER_BILINEAR);

    cairo_rectangle(cr, -left, -top, width, height);
    llk_paint_rounded(cr, 0, 0, frame, frame, frame * LLK_PHOTO_CORNER);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    llk_paint_color(cr, 0x000000, 0.6);
    cairo_fill(cr);

    llk_paint_rounded(cr, 0, 0, frame, frame, frame * LLK_PHOTO_CORNER);
    llk_paint_color(cr, 0xffffff, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void set_crop(LlkCropper *self, LlkCrop crop)
{
    self->crop = llk_crop_confine(crop, self->image);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, changed_signal, 0);
}

/* By pixels of the widget. */
static void move_crop(LlkCropper *self, double dx, double dy)
{
    const LlkCrop crop = self->crop;
    const double scale = crop.side / measure_frame(self);

    set_crop(self, (LlkCrop){crop.x + dx * scale, crop.y + dy * scale, crop.side, crop.ground});
}

static void on_zoom_changed(LlkCropper *self)
{
    LlkCrop crop = self->crop;

    crop.side = llk_crop_filled_side(self->image) / exp2(gtk_adjustment_get_value(self->zoom));
    set_crop(self, crop);
}

/* What is under the pointer stays there. */
static void zoom_at_pointer(LlkCropper *self, double zoom)
{
    const LlkCrop before = self->crop;

    gtk_adjustment_set_value(self->zoom, zoom);

    const double shift = (before.side - self->crop.side) / measure_frame(self);

    set_crop(self, (LlkCrop){before.x + self->pointer_x * shift, before.y + self->pointer_y * shift,
                             self->crop.side, before.ground});
}

static double step_zoom(LlkCropper *self, double steps)
{
    return gtk_adjustment_get_value(self->zoom) +
           steps * gtk_adjustment_get_step_increment(self->zoom);
}

static void on_motion(LlkCropper *self, double x, double y)
{
    self->pointer_x = x - gtk_widget_get_width(GTK_WIDGET(self)) / 2.0;
    self->pointer_y = y - gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
}

static gboolean on_scroll(LlkCropper *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    const gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;

    zoom_at_pointer(self, step_zoom(self, is_wheel ? -dy : -dy / PIXELS_IN_A_NOTCH));
    return TRUE;
}

static void on_pinch_begin(LlkCropper *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
    double x, y;

    self->zoom_at_pinch = gtk_adjustment_get_value(self->zoom);
    if (gtk_gesture_get_bounding_box_center(pinch, &x, &y))
        on_motion(self, x, y);
}

static void on_pinch(LlkCropper *self, double scale)
{
    zoom_at_pointer(self, self->zoom_at_pinch + log2(scale));
}

static void on_drag_begin(LlkCropper *self)
{
    self->dragged_x = self->dragged_y = 0;
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_drag_update(LlkCropper *self, double x, double y)
{
    move_crop(self, self->dragged_x - x, self->dragged_y - y);
    self->dragged_x = x;
    self->dragged_y = y;
}

static gboolean on_key(LlkCropper *self, guint key)
{
    const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    const gunichar character = gdk_keyval_to_unicode(key);
    const int closer = (character == '+' || character == '=') - (character == '-');
    const double step = KEY_STEP * measure_frame(self);

    if (closer != 0)
        gtk_adjustment_set_value(self->zoom, step_zoom(self, closer));
    else if (across != 0 || down != 0)
        move_crop(self, across * step, down * step);
    else
        return FALSE;
    return TRUE;
}

static void add_controllers(LlkCropper *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    GtkEventController *pinch = GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new());
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *const all[] = {motion, scroll, pinch, drag, keys};

    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
        gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
}

static cairo_surface_t *halve(cairo_surface_t *image)
{
    cairo_surface_t *half = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (cairo_image_surface_get_width(image) + 1) / 2,
        (cairo_image_surface_get_height(image) + 1) / 2);
    cairo_t *cr = cairo_create(half);

    llk_crop_paint((LlkCrop){1, 1, 2, 0}, image, cr, 1, CAIRO_FILTER_BILINEAR);
    cairo_destroy(cr);
    return half;
}

void llk_cropper_show(LlkCropper *self, cairo_surface_t *image, LlkCrop crop, GtkAdjustment *zoom)
{
    g_return_if_fail(LLK_IS_CROPPER(self) && self->image == NULL);

    const double filled = llk_crop_filled_side(image);

    self->image = cairo_surface_reference(image);
    self->half = halve(image);
    self->crop = llk_crop_confine(crop, image);
    self->zoom = g_object_ref(zoom);
    gtk_adjustment_set_lower(zoom, log2(filled / llk_crop_whole_side(image)));
    gtk_adjustment_set_upper(zoom, log2(filled / llk_crop_closest_side(image)));
    gtk_adjustment_set_value(zoom, log2(filled / self->crop.side));
    g_signal_connect_object(zoom, "value-changed", G_CALLBACK(on_zoom_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "move");
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    add_controllers(self);
}

LlkCrop llk_cropper_get_crop(LlkCropper *self)
{
    return self->crop;
}

static void llk_cropper_finalize(GObject *object)
{
    LlkCropper *self = LLK_CROPPER(object);

    cairo_surface_destroy(self->image);
    cairo_surface_destroy(self->half);
    g_clear_object(&self->zoom);
    G_OBJECT_CLASS(llk_cropper_parent_class)->finalize(object);
}

static void llk_cropper_class_init(LlkCropperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_cropper_finalize;
    changed_signal = g_signal_new("changed", LLK_TYPE_CROPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void llk_cropper_init(LlkCropper *self)
{
}

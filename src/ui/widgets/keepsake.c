#include "ui/widgets/keepsake.h"

#include "ui/art/paint-trophy.h"
#include "ui/art/palette.h"
#include "ui/art/pictures.h"
#include "ui/art/svg.h"

#define TURN_MS 8
/* All trophies have one outline, so the month shows through. */
#define TROPHY_VEIL 0.7

typedef struct {
    int pixels;
    GdkRGBA color;
} Look;

struct _LlkKeepsake {
    GtkWidget parent_instance;
    int picture; /* or 0 for a trophy */
    guint32 month_start;
    gboolean is_earned;
    GdkTexture *texture;
    Look wanted;
};

G_DEFINE_FINAL_TYPE(LlkKeepsake, llk_keepsake, GTK_TYPE_WIDGET)

/* A whole album takes too long for one frame, so its keepsakes are painted in turns. */
static GQueue waiting;
static guint painter;

static void paint_on(LlkKeepsake *self, cairo_surface_t *image)
{
    const int pixels = self->wanted.pixels;
    cairo_t *cr = cairo_create(image);

    if (self->picture != 0) {
        g_autofree char *path = llk_picture_path((LlkCell)self->picture);

        llk_svg_paint(cr, path, pixels, pixels, NULL);
    } else {
        llk_paint_trophy(cr, self->month_start, pixels);
    }
    if (!self->is_earned) {
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        gdk_cairo_set_source_rgba(cr, &self->wanted.color);
        cairo_paint_with_alpha(cr, self->picture != 0 ? 1 : TROPHY_VEIL);
    }
    cairo_destroy(cr);
}

static void paint(LlkKeepsake *self)
{
    const int pixels = self->wanted.pixels;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);

    paint_on(self, image);
    g_clear_object(&self->texture);
    self->texture = llk_texture_new_for_image(image);
    cairo_surface_destroy(image);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean take_turn(gpointer unused)
{
    const gint64 end = g_get_monotonic_time() + TURN_MS * G_TIME_SPAN_MILLISECOND;

    while (!g_queue_is_empty(&waiting) && g_get_monotonic_time() < end)
        paint(g_queue_pop_head(&waiting));
    if (!g_queue_is_empty(&waiting))
        return G_SOURCE_CONTINUE;
    painter = 0;
    return G_SOURCE_REMOVE;
}

static void want(LlkKeepsake *self, Look look)
{
    if (look.pixels == self->wanted.pixels && gdk_rgba_equal(&look.color, &self->wanted.color))
        return;
    self->wanted = look;
    g_queue_remove(&waiting, self);
    g_queue_push_tail(&waiting, self);
    if (painter == 0)
        painter = g_idle_add(take_turn, NULL);
}

static void llk_keepsake_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkKeepsake *self = LLK_KEEPSAKE(widget);
    const int side = MAX(MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget)), 1);
    Look look = {.pixels = side * gtk_widget_get_scale_factor(widget)};

    if (!self->is_earned)
        gtk_style_context_get_color(gtk_widget_get_style_context(widget), &look.color);
    want(self, look);
    if (self->texture != NULL)
        gtk_snapshot_append_texture(snapshot, self->texture,
                                    &GRAPHENE_RECT_INIT(0, 0, (float)side, (float)side));
}

static void llk_keepsake_finalize(GObject *object)
{
    g_queue_remove(&waiting, object);
    g_clear_object(&LLK_KEEPSAKE(object)->texture);
    G_OBJECT_CLASS(llk_keepsake_parent_class)->finalize(object);
}

static void llk_keepsake_class_init(LlkKeepsakeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_keepsake_finalize;
    widget_class->snapshot = llk_keepsake_snapshot;
    gtk_widget_class_set_css_name(widget_class, "keepsake");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_keepsake_init(LlkKeepsake *self)
{
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

static GtkWidget *keepsake_new(int picture, guint32 month_start, gboolean is_earned)
{
    LlkKeepsake *self = g_object_new(LLK_TYPE_KEEPSAKE, NULL);

    self->picture = picture;
    self->month_start = month_start;
    self->is_earned = is_earned;
    gtk_widget_add_css_class(GTK_WIDGET(self), picture != 0 ? "picture" : "trophy");
    return GTK_WIDGET(self);
}

GtkWidget *llk_keepsake_new_picture(int picture, gboolean is_earned)
{
    return keepsake_new(picture, 0, is_earned);
}

GtkWidget *llk_keepsake_new_trophy(guint32 month_start, gboolean is_earned)
{
    return keepsake_new(0, month_start, is_earned);
}

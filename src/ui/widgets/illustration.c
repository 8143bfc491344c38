#include "ui/widgets/illustration.h"

#include "ui/art/svg.h"
#include "ui/widgets/canvas.h"

struct _LlkIllustration {
    GtkDrawingArea parent_instance;
    char *path;
};

G_DEFINE_FINAL_TYPE(LlkIllustration, llk_illustration, GTK_TYPE_DRAWING_AREA)

enum {
    PROP_PATH = 1,
    PROP_SIZE
};

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const LlkIllustration *self = LLK_ILLUSTRATION(area);

    /* What it decorates reads as well without it. */
    if (self->path != NULL)
        llk_svg_paint(cr, self->path, width, height, NULL);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_PATH)
        g_value_set_string(value, LLK_ILLUSTRATION(object)->path);
    else
        g_value_set_int(value, gtk_drawing_area_get_content_width(GTK_DRAWING_AREA(object)));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    LlkIllustration *self = LLK_ILLUSTRATION(object);

    if (id == PROP_PATH) {
        g_free(self->path);
        self->path = g_value_dup_string(value);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    } else {
        llk_canvas_set_size(self, g_value_get_int(value), g_value_get_int(value));
    }
}

static void finalize(GObject *object)
{
    g_free(LLK_ILLUSTRATION(object)->path);
    G_OBJECT_CLASS(llk_illustration_parent_class)->finalize(object);
}

static void llk_illustration_class_init(LlkIllustrationClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_PATH,
        g_param_spec_string("path", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    g_object_class_install_property(object_class, PROP_SIZE, llk_canvas_new_size_spec());
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_illustration_init(LlkIllustration *self)
{
    llk_canvas_init(self, draw);
}

GtkWidget *llk_illustration_new(const char *path, int size)
{
    return g_object_new(LLK_TYPE_ILLUSTRATION, "path", path, "size", size, NULL);
}

#include "ui/widgets/stars.h"

#include "game/phrases.h"
#include "store/player/progress.h"
#include "ui/kit/shorthand.h"

struct _LlkStars {
    GtkBox parent_instance;
    GtkWidget *images[LLK_MAX_STARS];
    int earned;
    int pixel_size;
};

G_DEFINE_FINAL_TYPE(LlkStars, llk_stars, GTK_TYPE_BOX)

enum {
    PROP_STARS = 1,
    PROP_PIXEL_SIZE
};

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const LlkStars *self = LLK_STARS(object);

    g_value_set_int(value, id == PROP_STARS ? self->earned : self->pixel_size);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    LlkStars *self = LLK_STARS(object);

    if (id == PROP_STARS)
        self->earned = g_value_get_int(value);
    else
        self->pixel_size = g_value_get_int(value);

    g_autofree char *name = llk_phrase_stars(self->earned);

    for (int i = 0; i < LLK_MAX_STARS; i++) {
        gtk_image_set_pixel_size(GTK_IMAGE(self->images[i]), self->pixel_size);
        llk_widget_set_style(self->images[i], "earned", i < self->earned);
    }
    gtk_box_set_spacing(GTK_BOX(self), self->pixel_size / 6);
    llk_widget_set_accessible_label(GTK_WIDGET(self), name);
}

static void llk_stars_class_init(LlkStarsClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    g_object_class_install_property(
        object_class, PROP_STARS,
        g_param_spec_int("stars", NULL, NULL, 0, LLK_MAX_STARS, 0, flags));
    g_object_class_install_property(
        object_class, PROP_PIXEL_SIZE,
        g_param_spec_int("pixel-size", NULL, NULL, 0, G_MAXINT, 16, flags));
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void llk_stars_init(LlkStars *self)
{
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    for (int i = 0; i < LLK_MAX_STARS; i++) {
        self->images[i] = gtk_image_new_from_icon_name("llk-star-symbolic");
        gtk_widget_add_css_class(self->images[i], "star");
        gtk_box_append(GTK_BOX(self), self->images[i]);
    }
}

GtkWidget *llk_stars_new(int stars, int pixel_size)
{
    return g_object_new(LLK_TYPE_STARS, "stars", stars, "pixel-size", pixel_size, NULL);
}

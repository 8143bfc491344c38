#include "ui/map/level-card.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/map/paint-map.h"

struct _LlkLevelCard {
    GtkButton parent_instance;
    GtkDrawingArea *preview;
    GtkLabel *news;
    GtkLabel *caption;
    GtkDrawingArea *star_row;
    GtkLabel *best;
    GtkWidget *lock;
    const LlkLevel *level;
    LlkScene scene;
    int stars;
};

G_DEFINE_FINAL_TYPE(LlkLevelCard, llk_level_card, GTK_TYPE_BUTTON)

/* Through a bitmap, or every cell would be drawn again for each frame of scrolling. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    LlkLevelCard *self = data;
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    cairo_surface_t *bitmap =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);

    cairo_surface_set_device_scale(bitmap, scale, scale);

    cairo_t *bitmap_cr = cairo_create(bitmap);

    llk_map_paint_preview(bitmap_cr, &self->level->layout, llk_palette_for_scene(self->scene),
                          !gtk_widget_get_sensitive(GTK_WIDGET(self)), width, height);
    cairo_destroy(bitmap_cr);
    cairo_set_source_surface(cr, bitmap, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(bitmap);
}

static void draw_stars(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    llk_map_paint_stars(cr, LLK_LEVEL_CARD(self)->stars, width, height);
}

static void llk_level_card_class_init(LlkLevelCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/map/level-card.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkLevelCard, preview);
    gtk_widget_class_bind_template_child(widget_class, LlkLevelCard, news);
    gtk_widget_class_bind_template_child(widget_class, LlkLevelCard, caption);
    gtk_widget_class_bind_template_child(widget_class, LlkLevelCard, star_row);
    gtk_widget_class_bind_template_child(widget_class, LlkLevelCard, best);
    gtk_widget_class_bind_template_child(widget_class, LlkLevelCard, lock);
}

static void llk_level_card_init(LlkLevelCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
    gtk_drawing_area_set_draw_func(self->star_row, draw_stars, self, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), self->preview, G_CONNECT_SWAPPED);
}

/* NULL without a time. */
static char *describe_best(int seconds, gboolean is_earlier)
{
    if (seconds == LLK_NO_BEST_TIME)
        return NULL;

    g_autofree char *time = llk_phrase_duration(seconds);

    /* Translators: a level's best time. The earlier one is from before the level was redrawn. */
    return g_strdup_printf(is_earlier ? _("Earlier best %s") : _("Best %s"), time);
}

static void show_if_any(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* The card has room for one time. Its tooltip has both, and the rule of the third star. */
static void show_notes(LlkLevelCard *self, LlkLevelBests bests)
{
    const char *idea = llk_level_translate(self->level->news);
    /* Translators: what a level brings in, such as "Ice". */
    g_autofree char *news = idea != NULL ? g_strdup_printf(_("New: %s"), idea) : NULL;
    g_autofree char *best = describe_best(bests.seconds, FALSE);
    g_autofree char *earlier = describe_best(bests.earlier_seconds, TRUE);
    g_autofree char *rule = llk_journey_explain_third_star(self->level->three_star_seconds);
    const char *const notes[] = {news, best, earlier, rule};
    g_autoptr(GString) all = g_string_new(NULL);

    show_if_any(self->news, news);
    show_if_any(self->best, best != NULL ? best : earlier);
    for (gsize i = 0; i < G_N_ELEMENTS(notes); i++)
        if (notes[i] != NULL)
            g_string_append_printf(all, "%s%s", all->len > 0 ? "\n" : "", notes[i]);
    llk_widget_set_tooltip(GTK_WIDGET(self), all->str);
    llk_widget_set_accessible_description(GTK_WIDGET(self), all->str);
}

GtkWidget *llk_level_card_new(const LlkLevel *level, LlkScene scene, int stars, LlkLevelBests bests,
                              gboolean unlocked)
{
    LlkLevelCard *self = g_object_new(LLK_TYPE_LEVEL_CARD, "sensitive", unlocked, NULL);
    const char *title = llk_level_translate(level->title);
    g_autofree char *caption = g_strdup_printf("%d  %s", level->number, title);
    g_autoptr(GString) name = g_string_new(NULL);

    self->level = level;
    self->scene = scene;
    self->stars = stars;
    gtk_label_set_text(self->caption, caption);
    gtk_widget_set_visible(GTK_WIDGET(self->star_row), unlocked);
    gtk_widget_set_visible(self->lock, !unlocked);
    show_notes(self, bests);

    llk_phrase_append(name, llk_phrase_level(level->number));
    llk_phrase_append(name, g_strdup(title));
    llk_phrase_append(name, unlocked ? llk_phrase_stars(stars) : g_strdup(_("Locked")));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                   -1);
    return GTK_WIDGET(self);
}

int llk_level_card_get_number(LlkLevelCard *self)
{
    return self->level->number;
}

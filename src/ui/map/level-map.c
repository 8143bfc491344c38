#include "ui/map/level-map.h"

#include <glib/gi18n.h>

#include "config.h"
#include "store/player/progress.h"
#include "ui/art/svg.h"
#include "ui/kit/announcer.h"
#include "ui/map/level-card.h"
#include "ui/map/trail.h"

#define TRAVELLER_SIZE 46

struct _LlkLevelMap {
    LlkSheet parent_instance;
    AdwWindowTitle *heading;
    LlkTrail *trail;
    LlkAnnouncer *announcer;
};

G_DEFINE_FINAL_TYPE(LlkLevelMap, llk_level_map, LLK_TYPE_SHEET)

static guint level_chosen_signal;

static void on_card_clicked(LlkLevelMap *self, LlkLevelCard *card)
{
    /* A handler may destroy the map. */
    g_object_ref(self);
    g_signal_emit(self, level_chosen_signal, 0, llk_level_card_get_number(card));
    gtk_window_close(GTK_WINDOW(self));
    g_object_unref(self);
}

/* With its number, or a title such as "Setting Out" reads as a command. */
static GtkWidget *sign_new(int number, const LlkLevel *first)
{
    g_autofree char *text =
        g_strdup_printf(_("Chapter %d\n%s"), number, llk_level_translate(first->chapter_title));
    GtkWidget *sign = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

    gtk_widget_add_css_class(sign, "chapter");
    return sign;
}

static void draw_traveller(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    /* It only decorates: the next level has a mark of its own. */
    llk_svg_paint(cr, "tiles/panda.svg", width, height, NULL);
}

static GtkWidget *traveller_new(void)
{
    GtkWidget *traveller = g_object_new(
        GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target",
        FALSE, "content-width", TRAVELLER_SIZE, "content-height", TRAVELLER_SIZE, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(traveller), draw_traveller, NULL, NULL);
    return traveller;
}

static void show_star_count(LlkLevelMap *self, const int *stars)
{
    int total = 0;

    for (int i = 0; i < llk_levels_count(); i++)
        total += stars[i];

    g_autofree char *count =
        g_strdup_printf(_("%d of %d stars"), total, LLK_MAX_STARS * llk_levels_count());
    adw_window_title_set_subtitle(self->heading, count);
}

static void introduce(LlkLevelMap *self)
{
    self->announcer = llk_announcer_new(GTK_WINDOW(self));
    llk_announcer_say(self->announcer, _("Level Map"));
    llk_announcer_say(self->announcer, adw_window_title_get_subtitle(self->heading));
    llk_announcer_say(self->announcer,
                      _("The arrow keys move among the unlocked levels, and Enter plays one."));
}

static void llk_level_map_dispose(GObject *object)
{
    g_clear_pointer(&LLK_LEVEL_MAP(object)->announcer, llk_announcer_free);
    G_OBJECT_CLASS(llk_level_map_parent_class)->dispose(object);
}

static void llk_level_map_class_init(LlkLevelMapClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_level_map_dispose;
    level_chosen_signal = g_signal_new("level-chosen", LLK_TYPE_LEVEL_MAP, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    g_type_ensure(LLK_TYPE_TRAIL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/map/level-map.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkLevelMap, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkLevelMap, trail);
}

static void llk_level_map_init(LlkLevelMap *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *llk_level_map_new(const int *stars, int last_unlocked, int next)
{
    LlkLevelMap *self = g_object_new(LLK_TYPE_LEVEL_MAP, NULL);
    int chapter = -1;

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        const gboolean unlocked = number <= last_unlocked;

        if (number == 1 ||
            !g_str_equal(level->chapter_title, llk_levels_get(number - 1)->chapter_title)) {
            chapter++;
            llk_trail_add_chapter(self->trail, sign_new(chapter + 1, level), unlocked);
        }

        GtkWidget *card =
            llk_level_card_new(level, llk_scene_for_stage(chapter), stars[number - 1], unlocked);

        g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
        llk_trail_add_card(self->trail, card);
        if (number == next) {
            gtk_widget_add_css_class(card, "next");
            llk_trail_add_traveller(self->trail, traveller_new());
            gtk_window_set_focus(GTK_WINDOW(self), card);
        }
    }
    show_star_count(self, stars);
    introduce(self);
    return GTK_WINDOW(self);
}

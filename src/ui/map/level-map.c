#include "ui/map/level-map.h"

#include <glib/gi18n.h>

#include "game/modes/journey.h"
#include "store/player/progress.h"
#include "ui/art/svg.h"
#include "ui/map/level-card.h"
#include "ui/map/trail.h"

struct _LlkLevelMap {
    LlkPlace parent_instance;
};

G_DEFINE_FINAL_TYPE(LlkLevelMap, llk_level_map, LLK_TYPE_PLACE)

static void play_level(LlkShell *shell, LlkLevelCard *card)
{
    LlkSession *session = llk_shell_get_session(shell);
    const guint64 seed = llk_random_next(llk_session_get_context(session)->random);

    llk_session_play(session,
                     llk_journey_request(llk_levels_get(llk_level_card_get_number(card)), seed));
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
    GtkWidget *traveller =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                     "can-target", FALSE, NULL);

    gtk_widget_add_css_class(traveller, "traveller");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(traveller), draw_traveller, NULL, NULL);
    return traveller;
}

/* Returns the stars that have been won. */
static int add_levels(LlkPlace *place, LlkTrail *trail, LlkShell *shell)
{
    LlkStore *store = llk_shell_get_store(shell);
    const int last_unlocked = llk_journey_get_last_unlocked(store);
    const int next = llk_journey_get_next_level(store)->number;
    g_autoptr(GArray) bests = llk_store_list_bests(store);
    int chapter = -1;
    int total = 0;

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        const gboolean unlocked = number <= last_unlocked;
        const int stars = llk_store_get_stars(store, level->id);

        if (number == 1 ||
            !g_str_equal(level->chapter_title, llk_levels_get(number - 1)->chapter_title)) {
            chapter++;
            llk_trail_add_chapter(trail, sign_new(chapter + 1, level), unlocked);
        }

        GtkWidget *card = llk_level_card_new(level, llk_scene_for_stage(chapter), stars,
                                             llk_journey_find_bests(bests, level), unlocked);

        llk_connect(card, "clicked", play_level, shell);
        llk_trail_add_card(trail, card);
        if (number == next) {
            gtk_widget_add_css_class(card, "next");
            llk_trail_add_traveller(trail, traveller_new());
            llk_place_set_scene(place, llk_scene_for_stage(chapter));
            gtk_widget_grab_focus(card);
        }
        total += stars;
    }
    return total;
}

static void fill(LlkPlace *place, LlkShell *shell)
{
    LlkTrail *trail = g_object_new(LLK_TYPE_TRAIL, NULL);

    llk_place_set_body(place,
                       g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                    "child", trail, NULL),
                       LLK_BODY_WHOLE);

    g_autofree char *stars = g_strdup_printf(_("%d of %d stars"), add_levels(place, trail, shell),
                                             LLK_MAX_STARS * llk_levels_count());

    llk_place_set_subtitle(place, stars);
    llk_shell_say(shell, stars);
    llk_shell_say(shell, _("The arrow keys move among the unlocked levels, and Enter plays one."));
}

static void llk_level_map_class_init(LlkLevelMapClass *klass)
{
    LLK_PLACE_CLASS(klass)->name = (LlkPlaceName){N_("Level Map"), &llk_journey_mode};
    LLK_PLACE_CLASS(klass)->fill = fill;
}

static void llk_level_map_init(LlkLevelMap *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "level-map");
}

#include "ui/records/collection-pages.h"

#include <glib/gi18n.h>

#include "game/collection/collection.h"
#include "game/modes/journey.h"
#include "store/words/built-in.h"
#include "ui/art/pictures.h"
#include "ui/art/scenery.h"
#include "ui/kit/date-names.h"
#include "ui/kit/shorthand.h"
#include "ui/records/shelf.h"
#include "ui/widgets/goal.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/keepsake.h"

#define PICTURE_COLUMNS 7
#define SCENE_COLUMNS 3
#define TROPHY_COLUMNS 4

static GtkWidget *page_new(GtkWidget *goal, LlkShelf *shelf)
{
    GtkWidget *page = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, "collection");

    llk_box_add(page, goal);
    llk_box_add(page, GTK_WIDGET(shelf));
    return page;
}

static GtkWidget *journey_goal_new(GtkWidget *picture, const char *title, const char *advice,
                                   double fraction)
{
    return llk_goal_new((LlkGoal){picture, title, advice, fraction, "win.level-map"});
}

static GtkWidget *picture_goal_new(int stars)
{
    const int count = llk_collection_count_pictures(stars);
    const double fraction = (double)count / LLK_N_TYPES;

    if (count == LLK_N_TYPES)
        return journey_goal_new(llk_keepsake_new_picture(count, TRUE), _("Every picture is yours!"),
                                _("You have won all the stars of the Journey."), fraction);

    const int missing = llk_collection_get_stars_needed(count + 1) - stars;
    g_autofree char *title =
        g_strdup_printf(ngettext("%d more star earns the next picture",
                                 "%d more stars earn the next picture", (gulong)missing),
                        missing);

    return journey_goal_new(llk_keepsake_new_picture(count + 1, FALSE), title,
                            _("Win stars in the Journey to fill your album."), fraction);
}

/* The word list has both names, whichever language the game is in. */
static void add_earned_picture(LlkShelf *shelf, const LlkWordPair *names, gboolean is_new)
{
    const char *chinese = names->sides[LLK_SIDE_WORD];
    const char *english = names->sides[LLK_SIDE_MEANING];
    const char *own = llk_picture_name((LlkCell)names->picture);

    llk_shelf_add(shelf, (LlkSlot){
                             .state = is_new ? LLK_SLOT_NEW : LLK_SLOT_EARNED,
                             .picture = llk_keepsake_new_picture(names->picture, TRUE),
                             .title = own,
                             .details = g_str_equal(own, english) ? chinese : english,
                         });
}

static void add_silhouette(LlkShelf *shelf, int picture, gboolean is_next)
{
    const int stars = llk_collection_get_stars_needed(picture);
    g_autofree char *title = g_strdup_printf("★ %d", stars);
    g_autofree char *spoken = g_strdup_printf(
        ngettext("Picture %d needs %d star", "Picture %d needs %d stars", (gulong)stars), picture,
        stars);

    llk_shelf_add(shelf, (LlkSlot){
                             .state = is_next ? LLK_SLOT_NEXT : LLK_SLOT_LATER,
                             .picture = llk_keepsake_new_picture(picture, FALSE),
                             .title = title,
                             .spoken = spoken,
                         });
}

GtkWidget *llk_picture_page_new(LlkShell *shell, const LlkEarnings *news)
{
    const int stars = llk_collection_count_stars(llk_shell_get_store(shell));
    const int count = llk_collection_count_pictures(stars);
    g_autoptr(LlkWords) names = llk_built_in_words_load("pictures-chinese");
    LlkShelf *shelf = llk_shelf_new(C_("album", "Pictures"), "pictures", PICTURE_COLUMNS);

    for (int picture = 1; picture <= count; picture++)
        add_earned_picture(shelf, llk_words_get(names, picture - 1),
                           picture >= news->first_picture &&
                               picture < news->first_picture + news->n_pictures);
    for (int picture = count + 1; picture <= LLK_N_TYPES; picture++)
        add_silhouette(shelf, picture, picture == count + 1);
    return page_new(picture_goal_new(stars), shelf);
}

/* `chapter` is the first that is not finished, or NULL. */
static GtkWidget *scene_goal_new(LlkStore *store, const LlkChapter *chapter)
{
    GtkWidget *picture = llk_illustration_new("art/gate.svg", 0);

    if (chapter == NULL)
        return journey_goal_new(picture, _("Every scene is yours!"),
                                _("You have finished all the chapters of the Journey."), 1);

    const int last = chapter->last_level->number;
    g_autofree char *title = g_strdup_printf(_("Level %d earns the next scene"), last);

    return journey_goal_new(picture, title, _("Finish a chapter to hang its scene here."),
                            (llk_journey_get_next_level(store)->number - 1.0) / llk_levels_count());
}

static void add_scene(LlkShelf *shelf, const LlkChapter *chapter, LlkSlotState state)
{
    const int number = llk_level_get_chapter(chapter->last_level);
    const LlkScene scene = llk_scene_for_stage(number - 1);
    GtkWidget *picture = llk_scene_thumbnail_new(scene, -1, -1);
    g_autofree char *details =
        g_strdup_printf(chapter->is_finished ? _("Chapter %d") : _("Finish chapter %d"), number);

    gtk_widget_set_halign(picture, GTK_ALIGN_FILL);
    if (!chapter->is_finished)
        llk_scenery_set_look(LLK_SCENERY(picture), LLK_SCENE_LOOK_MISTY);
    llk_shelf_add(shelf, (LlkSlot){state, picture, llk_scene_title(scene), details, NULL});
}

GtkWidget *llk_scene_page_new(LlkShell *shell, const LlkEarnings *news)
{
    LlkStore *store = llk_shell_get_store(shell);
    g_autoptr(GArray) chapters = llk_collection_list_chapters(store);
    LlkShelf *shelf = llk_shelf_new(C_("album", "Scenes"), "scenes", SCENE_COLUMNS);
    const LlkChapter *next = NULL;

    for (guint i = 0; i < chapters->len; i++) {
        const LlkChapter *chapter = &g_array_index(chapters, LlkChapter, i);

        if (next == NULL && !chapter->is_finished)
            next = chapter;
        if (chapter->is_finished)
            add_scene(shelf, chapter, news->chapter == (int)i + 1 ? LLK_SLOT_NEW : LLK_SLOT_EARNED);
        else
            add_scene(shelf, chapter, chapter == next ? LLK_SLOT_NEXT : LLK_SLOT_LATER);
    }
    return page_new(scene_goal_new(store, next), shelf);
}

static void add_trophy(LlkShelf *shelf, const LlkMonth *month, LlkSlotState state)
{
    g_autoptr(GDate) date = g_date_new_julian(month->start);
    g_autofree char *name = llk_date_name_month(date);
    g_autofree char *days = llk_goal_describe_days(month);
    GtkWidget *picture = llk_keepsake_new_trophy(month->start, llk_month_has_trophy(month));

    llk_shelf_add(shelf, (LlkSlot){state, picture, name, days, NULL});
}

GtkWidget *llk_trophy_page_new(LlkShell *shell, const LlkEarnings *news)
{
    const LlkModeContext *context = llk_session_get_context(llk_shell_get_session(shell));
    const LlkMonth current = llk_months_get(context->store, llk_clock_get_today(context->clock));
    g_autoptr(GArray) months = llk_months_list(context->store);
    LlkShelf *shelf = llk_shelf_new(C_("album", "Trophies"), "trophies", TROPHY_COLUMNS);

    if (!llk_month_has_trophy(&current))
        add_trophy(shelf, &current, LLK_SLOT_NEXT);
    for (guint i = 0; i < months->len; i++) {
        const LlkMonth *month = &g_array_index(months, LlkMonth, i);

        if (llk_month_has_trophy(month))
            add_trophy(shelf, month, month->start == news->trophy ? LLK_SLOT_NEW : LLK_SLOT_EARNED);
    }
    return page_new(llk_goal_new_trophy(&current, "win.calendar"), shelf);
}

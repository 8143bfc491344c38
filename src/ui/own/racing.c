#include "ui/own/racing.h"

#include <glib/gi18n.h>

#include "game/race/thing.h"
#include "ui/art/photo-store.h"
#include "ui/kit/catalogue.h"
#include "ui/photos/photo-sets.h"
#include "ui/race/race-dialog.h"
#include "ui/race/race-page.h"
#include "ui/room/visit.h"
#include "ui/shell/leaving.h"

static gboolean is_photo_set(LlkShell *shell, const char *id)
{
    g_autofree char *title = llk_photo_store_dup_title(llk_shell_get_store(shell), id);

    return title != NULL;
}

/* Tells the player why not. Photos are the faces of the usual board, so they are no thing. */
static gboolean can_race(LlkShell *shell, const char *id, LlkRaceThing *thing)
{
    g_autoptr(GError) error = NULL;

    if (is_photo_set(shell, id))
        return TRUE;
    g_strlcpy(thing->id, id, sizeof thing->id);
    if (!llk_race_thing_look_up(thing, llk_shell_get_store(shell), &error))
        llk_shell_show_error(shell, _("Could Not Start the Race"), error->message);
    return error == NULL;
}

static void remember(LlkShell *shell, const char *id, const LlkRaceThing *thing)
{
    if (thing->kind == LLK_RACE_THING_NONE)
        llk_photos_use(shell, id);
    g_settings_set_string(llk_shell_get_settings(shell), "race-thing", thing->id);
}

static void on_race_own(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    const char *id = g_variant_get_string(parameter, NULL);
    g_autofree char *detailed = g_action_print_detailed_name("win.race-own", parameter);
    LlkRaceThing thing = {0};

    if (!can_race(shell, id, &thing) || !llk_may_leave(shell, detailed))
        return;
    remember(shell, id, &thing);
    llk_shell_close_dialog(shell);
    llk_race_page_start(shell);
}

/* The action goes on with an unfinished race, which is not on what was just chosen. */
static void start_side_by_side(LlkShell *shell, const char *action)
{
    const gboolean resumes =
        llk_local_race_is_under_way(llk_shell_get_store(shell), LLK_AGAINST_NEIGHBOUR);

    llk_catalogue_activate(GTK_WIDGET(llk_shell_get_window(shell)), action);
    if (resumes)
        llk_local_race_deal_side_by_side(llk_race_page_get_races(shell), TRUE);
}

static void on_way_chosen(LlkShell *shell, LlkRaceDialog *dialog)
{
    const char *way = llk_race_dialog_get_way(dialog);

    if (!g_str_equal(way, "win.race-side-by-side"))
        llk_catalogue_activate(GTK_WIDGET(llk_shell_get_window(shell)), way);
    else if (llk_may_leave_to_play(shell, start_side_by_side, way))
        start_side_by_side(shell, way);
}

static void give_to_room(LlkShell *shell, const char *id, const LlkRaceThing *thing)
{
    g_autofree char *photos = llk_photo_store_dup_title(llk_shell_get_store(shell), id);
    /* Translators: the title of a word list, a board or a set of photos. */
    g_autofree char *note = g_strdup_printf(_("The room’s next race is on “%s”."),
                                            photos != NULL ? photos : thing->title);

    remember(shell, id, thing);
    llk_shell_show_note(shell, note);
}

void llk_racing_offer(LlkShell *shell, const char *id)
{
    LlkRaceThing thing = {0};

    if (!can_race(shell, id, &thing))
        return;
    if (LLK_IS_HOST_ROOM(llk_visit_get_room(llk_visit_get(shell)))) {
        give_to_room(shell, id, &thing);
    } else if (thing.kind == LLK_RACE_THING_NONE) {
        gtk_widget_activate_action(GTK_WIDGET(llk_shell_get_window(shell)), "win.race-own", "s",
                                   id);
    } else {
        GtkWindow *dialog = llk_race_dialog_new_for_thing(llk_shell_get_store(shell), id);

        llk_connect(dialog, "chosen", on_way_chosen, shell);
        llk_shell_present_dialog(shell, dialog);
    }
}

void llk_racing_add_action(LlkShell *shell)
{
    static const GActionEntry entry = {
        .name = "race-own", .activate = on_race_own, .parameter_type = "s"};

    g_action_map_add_action_entries(G_ACTION_MAP(llk_shell_get_window(shell)), &entry, 1, shell);
}

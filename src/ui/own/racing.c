#include "ui/own/racing.h"

#include <glib/gi18n.h>

#include "game/race/thing.h"
#include "ui/art/album.h"
#include "ui/photos/photo-sets.h"
#include "ui/race/race-page.h"
#include "ui/shell/leaving.h"

static void on_race_own(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    const char *id = g_variant_get_string(parameter, NULL);
    g_autofree char *detailed = g_action_print_detailed_name("win.race-own", parameter);
    g_autofree char *album = llk_album_dup_title(llk_shell_get_store(shell), id);
    g_autoptr(GError) error = NULL;
    LlkRaceThing thing = {0};

    /* Photos are the faces of the usual board, and a word list would hide them. */
    if (album == NULL) {
        g_strlcpy(thing.id, id, sizeof thing.id);
        if (!llk_race_thing_look_up(&thing, llk_shell_get_store(shell), &error)) {
            llk_shell_show_error(shell, _("Could Not Start the Race"), error->message);
            return;
        }
    }
    if (!llk_may_leave(shell, detailed))
        return;
    if (album != NULL)
        llk_photos_use(shell, id);
    g_settings_set_string(llk_shell_get_settings(shell), "race-thing", thing.id);
    llk_shell_close_dialog(shell);
    llk_race_page_start(shell);
}

void llk_racing_add_action(LlkShell *shell)
{
    static const GActionEntry entry = {
        .name = "race-own", .activate = on_race_own, .parameter_type = "s"};

    g_action_map_add_action_entries(G_ACTION_MAP(llk_shell_get_window(shell)), &entry, 1, shell);
}

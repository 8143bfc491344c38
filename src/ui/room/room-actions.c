#include "ui/room/room-actions.h"

#include <glib/gi18n.h>

#include "game/modes/race.h"
#include "net/address.h"
#include "net/guest-room.h"
#include "ui/art/pictures.h"
#include "ui/room/friends-dialog.h"
#include "ui/room/room-page.h"
#include "ui/room/visit.h"
#include "ui/shell/leaving.h"

/* A room keeps a pointer to it. */
static LlkNetwork hosting_network;
static LlkBrowserFunc welcome_browser;

static void close_finder(LlkShell *shell)
{
    if (LLK_IS_FRIENDS_DIALOG(llk_shell_get_dialog(shell)))
        llk_shell_close_dialog(shell);
}

static LlkRoom *get_open_room(LlkShell *shell)
{
    LlkRoom *room = llk_visit_get_room(llk_visit_get(shell));

    return room != NULL && llk_room_get_state(room) != LLK_ROOM_CLOSED ? room : NULL;
}

static void enter(LlkShell *shell, LlkRoom *room)
{
    llk_visit_begin(llk_visit_get(shell), room);
    llk_shell_show_page(shell, LLK_TYPE_ROOM_PAGE);
    llk_session_switch_mode(llk_shell_get_session(shell), &llk_race_mode);
    /* A launch has no room to show, and the player never asked to race the computer. */
    llk_store_set_last_mode(llk_shell_get_store(shell),
                            llk_visit_get_origin(llk_visit_get(shell))->name);
}

static void on_host(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    close_finder(shell);
    if (LLK_IS_HOST_ROOM(get_open_room(shell)) || !llk_may_leave(shell, "win.race-host"))
        return;

    const LlkSeat player = llk_race_options_read_player(llk_shell_get_settings(shell));
    const LlkRaceOptions options = llk_race_options_read(llk_shell_get_settings(shell));
    const guint64 seed =
        llk_random_next(llk_session_get_context(llk_shell_get_session(shell))->random);
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkHostRoom) room = llk_host_room_new(&hosting_network, &player, &options,
                                                    llk_shell_get_store(shell), seed, &error);

    if (room == NULL) {
        llk_shell_show_error(shell, _("Could Not Open a Room"), error->message);
        return;
    }
    llk_host_room_learn_pictures(room, llk_picture_name);
    llk_host_room_set_picture_names(
        room, g_settings_get_boolean(llk_shell_get_settings(shell), "race-picture-names"));
    g_signal_connect(room, "browser-joined", G_CALLBACK(welcome_browser), NULL);
    enter(shell, LLK_ROOM(room));
}

static gboolean is_in_room_at(LlkShell *shell, LlkAddress address)
{
    LlkRoom *room = get_open_room(shell);
    g_autofree char *text = llk_address_format(address);
    LlkAddress own;

    if (room == NULL)
        return FALSE;
    /* A host also hears its own room at the loopback address, which it does not show. */
    if (LLK_IS_HOST_ROOM(room) && address.ip == LLK_LOOPBACK &&
        llk_address_parse(llk_room_get_addresses(room)[0], &own, NULL) && own.port == address.port)
        return TRUE;
    return g_strv_contains(llk_room_get_addresses(room), text);
}

static void on_join(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    const char *text = g_variant_get_string(parameter, NULL);
    const LlkSeat player = llk_race_options_read_player(llk_shell_get_settings(shell));
    g_autofree char *detailed = g_action_print_detailed_name("win.race-join", parameter);
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkGuestRoom) room = NULL;
    LlkAddress address;

    close_finder(shell);
    if (llk_address_parse(text, &address, &error)) {
        if (is_in_room_at(shell, address) || !llk_may_leave(shell, detailed))
            return;
        room = llk_guest_room_new(&llk_system_network, text, &player, llk_shell_get_store(shell),
                                  &error);
    }
    if (room != NULL)
        enter(shell, LLK_ROOM(room));
    else
        llk_shell_show_error(shell, _("Could Not Join"), error->message);
}

static void on_friends(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    g_autofree char *recent =
        get_open_room(shell) == NULL
            ? llk_guest_room_dup_recent(llk_shell_get_store(shell), llk_system_network.clock)
            : NULL;

    llk_shell_present_dialog(shell, llk_friends_dialog_new(llk_shell_get_settings(shell), recent));
}

void llk_room_actions_add(LlkShell *shell, LlkSiteFunc site, LlkBrowserFunc welcome)
{
    static const GActionEntry entries[] = {
        {.name = "race-friends", .activate = on_friends},
        {.name = "race-host", .activate = on_host},
        {.name = "race-join", .activate = on_join, .parameter_type = "s"},
    };

    hosting_network = llk_system_network;
    hosting_network.site = site;
    welcome_browser = welcome;
    g_action_map_add_action_entries(G_ACTION_MAP(llk_shell_get_window(shell)), entries,
                                    G_N_ELEMENTS(entries), shell);
}

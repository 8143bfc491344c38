#include "ui/room/room-page.h"
#include "game/modes/race.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"
#include "ui/race/race-dialog.h"
#include "ui/race/race-view.h"
#include "ui/room/lobby.h"
#include "ui/room/room-phrases.h"
#include "ui/room/room-report.h"
#include "ui/room/room-screen.h"
#include "ui/room/visit.h"
#include "ui/shell/card-view.h"
#include "ui/shell/leaving.h"

struct _LlkRoomPage {
    LlkPage parent_instance;
    LlkShell *shell;
    LlkVisit *visit;
    LlkRaceHooks hooks;
    GtkWidget *parts;
    LlkRaceView *view;
    GtkWidget *lobby_button;
    GtkWidget *leave_button;
    LlkRoomScreen *screen;
    LlkLobby *lobby;
    GtkWidget *notice;
    char *notice_text;
    char *result_text;   /* what the room last added to the result */
    int report_revision; /* that its Most missed was made of */
};

G_DEFINE_FINAL_TYPE(LlkRoomPage, llk_room_page, LLK_TYPE_PAGE)

static LlkRoom *room_of(gpointer page)
{
    return llk_visit_get_room(LLK_ROOM_PAGE(page)->visit);
}

/* Notes what a card says in `known`, and returns whether that is new. */
static gboolean is_new_card(const LlkCard *card, char **known)
{
    const char *const texts[] = {card->heading, card->highlight, card->remark, card->praise,
                                 card->footnote};
    g_autofree char *before = *known;
    GString *text = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_append_printf(text, "%s\n", texts[i] != NULL ? texts[i] : "");
    for (int i = 0; i < card->n_buttons; i++)
        g_string_append(text, card->buttons[i].action);
    *known = g_string_free(text, FALSE);
    return g_strcmp0(before, *known) != 0;
}

static void complete_result(LlkPage *page, LlkRace *race, LlkCard *card)
{
    g_auto(LlkCard) added = {0};

    llk_room_complete_result(room_of(page), card);
    llk_room_complete_result(room_of(page), &added);
    is_new_card(&added, &LLK_ROOM_PAGE(page)->result_text);
}

static GtkWidget *new_aside(LlkPage *page)
{
    LLK_ROOM_PAGE(page)->report_revision = llk_room_report_get_revision(page);
    return llk_room_report_new_panel(page);
}

static void end_race(LlkPage *page)
{
    if (LLK_IS_HOST_ROOM(room_of(page)))
        llk_host_room_end_race(LLK_HOST_ROOM(room_of(page)));
}

static void set_paused(LlkPage *page, gboolean paused)
{
    llk_host_room_set_paused(LLK_HOST_ROOM(room_of(page)), paused);
}

static void remove_part(LlkRoomPage *self, GtkWidget *part)
{
    if (part == NULL)
        return;
    llk_widget_drop_focus(part);
    gtk_box_remove(GTK_BOX(self->parts), part);
}

static void show_notice(LlkRoomPage *self, LlkRoom *room)
{
    g_auto(LlkCard) card = llk_room_describe_notice(room);

    if (!is_new_card(&card, &self->notice_text) && self->notice != NULL)
        return;
    remove_part(self, self->notice);
    self->notice = GTK_WIDGET(llk_card_view_new(&card, self->shell));
    gtk_widget_set_vexpand(llk_box_add(self->parts, self->notice), TRUE);
    gtk_widget_grab_focus(self->notice);
    llk_shell_say(self->shell, llk_card_view_get_spoken(LLK_CARD_VIEW(self->notice)));
}

static void show_race_status(LlkRoomPage *self, LlkRoom *room)
{
    const LlkRoomState state = llk_room_get_state(room);
    g_autofree char *alone = NULL;

    if (state == LLK_ROOM_CLOSED && llk_room_has_race_on(room))
        alone =
            g_strdup_printf(_("%s You can finish your board alone."), llk_room_get_reason(room));
    if (state == LLK_ROOM_RECONNECTING ||
        (LLK_IS_HOST_ROOM(room) && llk_host_room_is_dealing(LLK_HOST_ROOM(room))))
        llk_race_view_set_status(self->view, llk_room_describe_guidance(room), TRUE);
    else
        llk_race_view_set_status(self->view, alone, FALSE);
}

static void show_race(LlkRoomPage *self, LlkRoom *room)
{
    const LlkRoomState state = llk_room_get_state(room);
    const gboolean is_closed = state == LLK_ROOM_CLOSED;
    const char *address = llk_room_get_addresses(room)[0];
    g_autofree char *title = llk_room_describe_title(room);
    g_auto(LlkCard) added = {0};

    /* A compact window has one line, and latecomers need the address more than the title. */
    llk_race_view_set_heading(self->view,
                              is_closed                           ? _("On Your Own")
                              : state == LLK_ROOM_RECONNECTING    ? _("Reconnecting…")
                              : llk_shell_is_compact(self->shell) ? address
                                                                  : title,
                              is_closed ? NULL : address);
    llk_widget_set_style(GTK_WIDGET(self), "cut-off", is_closed || state == LLK_ROOM_RECONNECTING);
    gtk_widget_set_visible(self->lobby_button, !is_closed);
    gtk_widget_set_visible(self->leave_button, is_closed);
    show_race_status(self, room);
    llk_race_view_set_driver(self->view, llk_room_get_driver(room));
    llk_room_complete_result(room, &added);
    if (is_new_card(&added, &self->result_text) ||
        self->report_revision != llk_room_report_get_revision(LLK_PAGE(self)))
        llk_race_view_refresh_result(self->view);
}

static void show_aside(LlkRoomPage *self)
{
    GtkWidget *aside = new_aside(LLK_PAGE(self));

    llk_room_screen_set_aside(self->screen, aside);
    if (aside != NULL)
        llk_shell_say(self->shell, llk_widget_get_accessible_description(aside));
}

static void show_screen(LlkRoomPage *self, LlkRoom *room)
{
    const gboolean is_new = self->screen == NULL;

    if (is_new) {
        self->screen = llk_room_screen_new(LLK_PAGE(self), &self->hooks, room);
        llk_box_add(self->parts, GTK_WIDGET(self->screen));
    }
    llk_room_screen_update(self->screen);
    if (is_new || self->report_revision != llk_room_report_get_revision(LLK_PAGE(self)))
        show_aside(self);
}

static void remove_screen(LlkRoomPage *self)
{
    llk_room_screen_close(self->screen);
    remove_part(self, GTK_WIDGET(g_steal_pointer(&self->screen)));
}

static void update_actions(LlkRoomPage *self, LlkRoom *room)
{
    LlkPage *page = LLK_PAGE(self);
    const gboolean hosting = LLK_IS_HOST_ROOM(room);
    const gboolean can_start = hosting && llk_host_room_can_start(LLK_HOST_ROOM(room));

    self->hooks.end = hosting ? end_race : NULL;
    self->hooks.set_paused = hosting ? set_paused : NULL;
    llk_page_enable_action(page, "race-start", can_start);
    llk_page_enable_action(page, "race-options", hosting);
    llk_room_report_update_actions(page);
    /* These have keys, and a slip must not end everyone's race. */
    llk_page_enable_action(page, "new-game", can_start && !llk_room_has_race_on(room));
    llk_page_enable_action(page, "advance", can_start && !llk_room_has_race_on(room));
}

static void update(LlkRoomPage *self)
{
    LlkRoom *room = room_of(self);
    const gboolean has_race = llk_visit_shows_race(self->visit);
    const gboolean has_lobby = !has_race && llk_room_get_own_member(room) != NULL &&
                               llk_room_get_state(room) != LLK_ROOM_CLOSED;
    const gboolean has_screen = has_race && llk_room_get_own_seat(room) == LLK_NO_SEAT;

    update_actions(self, room);
    if (self->screen != NULL &&
        (!has_screen || llk_room_screen_get_race(self->screen) != llk_room_get_race(room)))
        remove_screen(self);
    if (self->lobby != NULL && (!has_lobby || llk_lobby_get_room(self->lobby) != room))
        remove_part(self, GTK_WIDGET(g_steal_pointer(&self->lobby)));
    if (has_race || has_lobby)
        remove_part(self, g_steal_pointer(&self->notice));
    if (!has_race || has_screen)
        llk_race_view_set_driver(self->view, NULL);
    if (!has_race)
        llk_shell_set_stage(self->shell, 0, FALSE, has_lobby);
    gtk_widget_set_visible(GTK_WIDGET(self->view), has_race && !has_screen);
    if (has_lobby && self->lobby == NULL)
        self->lobby = LLK_LOBBY(llk_box_add(self->parts, llk_lobby_new(self->shell, room)));
    if (has_screen)
        show_screen(self, room);
    else if (has_race)
        show_race(self, room);
    else if (has_lobby)
        llk_lobby_update(self->lobby);
    else
        show_notice(self, room);
}

static void on_start(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    llk_host_room_start(LLK_HOST_ROOM(room_of(page)));
}

static void on_options(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkShell *shell = llk_page_get_shell(page);

    llk_shell_present_dialog(shell, llk_race_dialog_new(llk_shell_get_store(shell), TRUE));
}

static void on_leave(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    LlkShell *shell = llk_page_get_shell(page);
    const LlkMode *origin = llk_visit_get_origin(LLK_ROOM_PAGE(page)->visit);

    if (!llk_may_leave(shell, "win.race-leave"))
        return;
    if (origin == llk_session_get_mode(llk_shell_get_session(shell)))
        llk_shell_show_page(shell, LLK_PAGE_OF_THE_MODE);
    else
        llk_session_switch_mode(llk_shell_get_session(shell), origin);
}

static void on_turn(GtkWidget *page, const char *action, GVariant *parameter)
{
    llk_visit_set_shows_race(LLK_ROOM_PAGE(page)->visit, g_str_equal(action, "room.show-race"));
}

static void on_retry(GtkWidget *page, const char *action, GVariant *parameter)
{
    gtk_widget_activate_action(page, "win.race-join", "s",
                               llk_room_get_addresses(room_of(page))[0]);
}

static void on_end(GtkWidget *page, const char *action, GVariant *parameter)
{
    llk_visit_set_shows_race(LLK_ROOM_PAGE(page)->visit, TRUE);
    end_race(LLK_PAGE(page));
}

static void llk_room_page_open(LlkPage *page)
{
    static const GActionEntry actions[] = {
        {.name = "race-start", .activate = on_start},
        {.name = "new-game", .activate = on_start},
        {.name = "advance", .activate = on_start},
        {.name = "race-options", .activate = on_options},
        {.name = "race-leave", .activate = on_leave},
    };
    LlkRoomPage *self = LLK_ROOM_PAGE(page);

    self->shell = llk_page_get_shell(page);
    self->visit = llk_visit_get(self->shell);
    self->hooks = (LlkRaceHooks){.complete_result = complete_result, .is_shared = TRUE};
    self->hooks.new_aside = new_aside;
    self->view = llk_race_view_new(page, &self->hooks);
    gtk_widget_set_vexpand(llk_box_add(self->parts, GTK_WIDGET(self->view)), TRUE);
    self->lobby_button = llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, "room.show-lobby",
                                                  "llk-network-symbolic", _("Room"));
    self->leave_button = llk_race_view_add_button(self->view, GTK_TYPE_BUTTON, "win.race-leave",
                                                  "llk-undo-symbolic", _("Leave"));
    llk_page_add_actions(page, actions, G_N_ELEMENTS(actions));
    llk_room_report_add_actions(page);
    llk_connect(self->visit, "changed", update, self);
    llk_connect(self->shell, "notify::compact", update, self);
    llk_connect(self->shell, "notify::narrow", update, self);
    llk_connect(self->shell, "notify::fits-tabs", update, self);
    llk_connect(self->shell, "notify::magnification", update, self);
    llk_connect(self->shell, "notify::wide", update, self);
    llk_connect(self->shell, "notify::short", update, self);
    update(self);
}

static void llk_room_page_close(LlkPage *page)
{
    LlkRoomPage *self = LLK_ROOM_PAGE(page);

    g_signal_handlers_disconnect_by_data(self->visit, self);
    g_signal_handlers_disconnect_by_data(self->shell, self);
    if (self->screen != NULL)
        llk_room_screen_close(self->screen);
    llk_race_view_close(self->view);
    if (self->lobby != NULL)
        llk_lobby_close(self->lobby);
    g_clear_pointer(&self->notice_text, g_free);
    g_clear_pointer(&self->result_text, g_free);
}

static void llk_room_page_leave(LlkPage *page)
{
    llk_visit_end(LLK_ROOM_PAGE(page)->visit);
}

static void llk_room_page_class_init(LlkRoomPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    LLK_PAGE_CLASS(klass)->stands_in_for = &llk_race_mode;
    LLK_PAGE_CLASS(klass)->open = llk_room_page_open;
    LLK_PAGE_CLASS(klass)->close = llk_room_page_close;
    LLK_PAGE_CLASS(klass)->leave = llk_room_page_leave;
    gtk_widget_class_install_action(widget_class, "room.show-lobby", NULL, on_turn);
    gtk_widget_class_install_action(widget_class, "room.show-race", NULL, on_turn);
    gtk_widget_class_install_action(widget_class, "room.retry", NULL, on_retry);
    gtk_widget_class_install_action(widget_class, "room.end-race", NULL, on_end);
}

static void llk_room_page_init(LlkRoomPage *self)
{
    self->parts = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "room");
    adw_bin_set_child(ADW_BIN(self), self->parts);
}

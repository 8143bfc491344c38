#include "ui/room/lobby.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/shorthand.h"
#include "ui/room/invitation.h"
#include "ui/room/member-card.h"
#include "ui/room/removed-button.h"
#include "ui/room/room-phrases.h"
#include "ui/room/room-report.h"
#include "ui/room/visit.h"
#include "ui/shell/status-line.h"
#include "ui/widgets/fit-bin.h"
#include "ui/widgets/illustration.h"

#define MOST_LARGE_CARDS 8
#define MOST_LARGE_CARDS_COMPACT 4
#define MOST_LARGE_CARDS_PROJECTED 12
#define MOST_CARDS_IN_LINE 8

struct _LlkLobby {
    AdwBin parent_instance;
    LlkShell *shell;
    LlkRoom *room;
    GtkGrid *parts;
    LlkInvitation *invitation;
    GtkWidget *invitation_bin;
    GtkWidget *gathering;
    GtkWidget *count;
    LlkFitBin *members;
    GtkWidget *options;
    GtkFlowBox *cards;
    GtkWidget *vacancy;
    LlkStatusLine *status;
    GtkWidget *host_tools;
    GtkWidget *add_computer;
    GtkToggleButton *lock;
    GtkToggleButton *sit_out;
    GtkWidget *start;
    GtkWidget *back;
    GtkWidget *end;
    GtkWidget *results;
    GtkWidget *report;
};

G_DEFINE_FINAL_TYPE(LlkLobby, llk_lobby, ADW_TYPE_BIN)

/* A host who sits out has a class before the screen, so everything is as large as it can be. */
static gboolean is_projected(LlkLobby *self)
{
    return llk_member_is_sitting_out(llk_room_get_own_member(self->room)) &&
           !llk_shell_is_narrow(self->shell) && !llk_shell_is_short(self->shell);
}

static void show_invitation(LlkLobby *self)
{
    const LlkInvitationPlace place =
        llk_invitation_update(self->invitation, self->room, is_projected(self));
    const gboolean is_beside = place == LLK_INVITATION_BESIDE;
    const gboolean fills = is_beside && is_projected(self);

    llk_grid_place(self->invitation_bin, (LlkGridArea){0, 0, fills ? 2 : 1, 1});
    llk_grid_place(self->gathering,
                   fills ? (LlkGridArea){2, 0, 3, 1} : (LlkGridArea){is_beside, !is_beside, 1, 1});
    gtk_grid_set_column_homogeneous(self->parts, fills);
    llk_fit_bin_set_enlarges(LLK_FIT_BIN(self->invitation_bin), fills);
    llk_fit_bin_set_enlarges(self->members, fills);
    gtk_widget_set_visible(self->gathering, place != LLK_INVITATION_ALONE);
    llk_widget_set_style(self->gathering, "beside", is_beside);
    llk_widget_set_style(GTK_WIDGET(self), "projected", fills);
}

static void show_cards(LlkLobby *self)
{
    GListModel *members = llk_room_get_members(self->room);
    const gboolean projected = is_projected(self);
    const int count = (int)g_list_model_get_n_items(members);
    const int shown = projected ? count - 1 : count;
    const int most_large = projected                           ? MOST_LARGE_CARDS_PROJECTED
                           : llk_shell_is_compact(self->shell) ? MOST_LARGE_CARDS_COMPACT
                                                               : MOST_LARGE_CARDS;
    const gboolean crowded = shown > most_large || llk_shell_is_short(self->shell);
    g_autofree char *players = llk_phrase_players(llk_room_count_players(self->room));
    int most_wins = 0;

    for (int i = 0; i < count; i++) {
        g_autoptr(LlkMember) member = g_list_model_get_item(members, (guint)i);

        most_wins = MAX(most_wins, llk_member_get_wins(member));
    }
    for (int i = 0; i < count; i++) {
        GtkWidget *card = GTK_WIDGET(gtk_flow_box_get_child_at_index(self->cards, i));

        llk_member_card_update(LLK_MEMBER_CARD(card), crowded, most_wins);
        gtk_widget_set_visible(card, i > 0 || !projected);
    }
    gtk_flow_box_set_max_children_per_line(
        self->cards, (guint)CLAMP(shown, 1, crowded ? MOST_CARDS_IN_LINE : MOST_LARGE_CARDS / 2));
    llk_label_update(self->count, players);
    gtk_widget_set_visible(self->count, projected && shown > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->cards), shown > 0);
    gtk_widget_set_visible(self->vacancy, shown <= 1 && !crowded);
    llk_widget_set_style(GTK_WIDGET(self), "crowded", crowded);
}

static void show_controls(LlkLobby *self)
{
    const gboolean hosting = LLK_IS_HOST_ROOM(self->room);
    const gboolean racing = llk_room_has_race_on(self->room);
    const gboolean busy = llk_room_get_state(self->room) == LLK_ROOM_RECONNECTING ||
                          (hosting && llk_host_room_is_dealing(LLK_HOST_ROOM(self->room)));
    g_autofree char *options = llk_room_describe_options(self->room);

    llk_label_update(self->options, options);
    llk_status_line_set_text(self->status, llk_room_describe_guidance(self->room),
                             busy ? LLK_STATUS_BUSY : LLK_STATUS_GUIDANCE, NULL);
    gtk_widget_set_visible(self->report, llk_room_has_report(self->room));
    gtk_widget_set_visible(self->host_tools, hosting);
    gtk_widget_set_visible(self->start, hosting && !racing);
    gtk_widget_set_visible(self->end, hosting && racing);
    gtk_widget_set_visible(self->back, racing);
    gtk_widget_set_visible(self->results, !racing && llk_room_get_race(self->room) != NULL);
    if (!hosting)
        return;
    gtk_widget_set_sensitive(self->add_computer,
                             llk_host_room_can_add_computer(LLK_HOST_ROOM(self->room)));
    gtk_toggle_button_set_active(self->lock, llk_room_is_locked(self->room));
    gtk_toggle_button_set_active(self->sit_out,
                                 llk_member_is_sitting_out(llk_room_get_own_member(self->room)));
}

static GtkWidget *get_next_step(LlkLobby *self)
{
    return gtk_widget_get_visible(self->back) ? self->back : self->start;
}

static GtkWidget *get_own_card(LlkLobby *self)
{
    guint index = 0;

    g_list_store_find(G_LIST_STORE(llk_room_get_members(self->room)),
                      llk_room_get_own_member(self->room), &index);
    return GTK_WIDGET(gtk_flow_box_get_child_at_index(self->cards, (int)index));
}

/* So that Enter starts the race as soon as a friend has come. A guest has only Leave to press, and
 * starts among the players. */
static void keep_focus_useful(LlkLobby *self)
{
    GtkWidget *focus = gtk_window_get_focus(llk_shell_get_window(self->shell));
    GtkWidget *next = get_next_step(self);

    if (focus != NULL && gtk_widget_is_sensitive(focus) && gtk_widget_is_visible(focus))
        return;
    if (gtk_widget_is_visible(next))
        gtk_widget_grab_focus(next);
    else if (!LLK_IS_HOST_ROOM(self->room) && gtk_widget_is_visible(self->gathering))
        gtk_widget_grab_focus(get_own_card(self));
}

void llk_lobby_update(LlkLobby *self)
{
    show_invitation(self);
    show_cards(self);
    show_controls(self);
    keep_focus_useful(self);
}

static void on_add_computer(LlkLobby *self)
{
    llk_host_room_add_computer(LLK_HOST_ROOM(self->room));
}

static void on_lock_toggled(LlkLobby *self)
{
    const gboolean locked = gtk_toggle_button_get_active(self->lock);

    if (locked == llk_room_is_locked(self->room))
        return;
    llk_host_room_set_locked(LLK_HOST_ROOM(self->room), locked);
    llk_shell_show_note(self->shell, locked ? _("The room is locked. Nobody new can join.")
                                            : _("The room is open again."));
}

static void on_sit_out_toggled(LlkLobby *self)
{
    const gboolean sits_out = gtk_toggle_button_get_active(self->sit_out);

    if (sits_out == llk_member_is_sitting_out(llk_room_get_own_member(self->room)))
        return;
    if (!llk_host_room_set_sitting_out(LLK_HOST_ROOM(self->room), sits_out)) {
        gtk_toggle_button_set_active(self->sit_out, TRUE);
        llk_shell_show_note(self->shell, _("The room is full."));
        return;
    }
    /* Why the race cannot start matters more. */
    if (!llk_host_room_can_start(LLK_HOST_ROOM(self->room))) {
        llk_status_line_set_note(self->status, NULL);
        llk_shell_say(self->shell, llk_room_describe_guidance(self->room));
        return;
    }
    llk_shell_show_note(
        self->shell, sits_out ? _("This window will show the race. Press F11 to fill the screen.")
                              : _("You will play in the next race."));
}

static void on_code_toggled(LlkLobby *self)
{
    llk_lobby_update(self);
    if (gtk_widget_get_visible(self->gathering))
        gtk_widget_grab_focus(get_next_step(self));
}

static GtkWidget *make_card(gpointer member, gpointer lobby)
{
    return llk_member_card_new(LLK_LOBBY(lobby)->shell, LLK_LOBBY(lobby)->room, member);
}

GtkWidget *llk_lobby_new(LlkShell *shell, LlkRoom *room)
{
    LlkLobby *self = g_object_new(LLK_TYPE_LOBBY, NULL);

    self->shell = shell;
    self->room = g_object_ref(room);
    self->invitation = llk_invitation_new(shell);
    self->invitation_bin = llk_fit_bin_new(GTK_WIDGET(self->invitation));
    gtk_grid_attach(self->parts, self->invitation_bin, 0, 0, 1, 1);
    /* A screen reader goes by the children's order. */
    gtk_widget_insert_after(self->invitation_bin, GTK_WIDGET(self->parts), NULL);
    llk_connect(self->invitation, "toggled", on_code_toggled, self);
    gtk_flow_box_bind_model(self->cards, llk_room_get_members(room), make_card, self, NULL);
    if (LLK_IS_HOST_ROOM(room))
        gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->host_tools)),
                                   llk_removed_button_new(shell, LLK_HOST_ROOM(room)),
                                   self->host_tools);
    llk_connect(shell, "note", llk_status_line_set_note, self->status);
    return GTK_WIDGET(self);
}

LlkRoom *llk_lobby_get_room(LlkLobby *self)
{
    return self->room;
}

void llk_lobby_close(LlkLobby *self)
{
    g_signal_handlers_disconnect_by_data(self->shell, self->status);
    g_signal_handlers_disconnect_by_data(self->invitation, self);
    gtk_flow_box_bind_model(self->cards, NULL, NULL, NULL, NULL);
}

static void llk_lobby_dispose(GObject *object)
{
    G_OBJECT_CLASS(llk_lobby_parent_class)->dispose(object);
    g_clear_object(&LLK_LOBBY(object)->room);
}

static void llk_lobby_class_init(LlkLobbyClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_lobby_dispose;
    g_type_ensure(LLK_TYPE_FIT_BIN);
    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    g_type_ensure(LLK_TYPE_STATUS_LINE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/room/lobby.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, parts);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, gathering);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, count);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, members);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, options);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, cards);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, vacancy);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, status);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, host_tools);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, add_computer);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, lock);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, sit_out);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, start);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, back);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, end);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, results);
    gtk_widget_class_bind_template_child(widget_class, LlkLobby, report);
    gtk_widget_class_bind_template_callback(widget_class, on_add_computer);
    gtk_widget_class_bind_template_callback(widget_class, on_lock_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_sit_out_toggled);
}

static void llk_lobby_init(LlkLobby *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A large font leaves a narrow window little room for a third button. */
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->results))),
                            PANGO_ELLIPSIZE_END);
}

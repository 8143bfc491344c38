#include "ui/room/friends-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "net/room-finder.h"
#include "ui/kit/compat.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"
#include "ui/room/found-row.h"
#include "ui/room/picture-button.h"

struct _LlkFriendsDialog {
    LlkSheet parent_instance;
    LlkRoomFinder *finder;
    GtkBox *player;
    GtkEntry *name;
    GtkWidget *recent;
    GtkWidget *recent_address;
    GtkWidget *rejoin;
    GtkListBox *rooms;
    GtkWidget *searching;
    GtkExpander *help;
    GtkWidget *address;
    GtkWidget *address_problem;
    gboolean found_nothing;
};

G_DEFINE_FINAL_TYPE(LlkFriendsDialog, llk_friends_dialog, LLK_TYPE_SHEET)

/* The action closes the dialog. */
static void activate(LlkFriendsDialog *self, const char *action, const char *address)
{
    g_autoptr(GtkWindow) kept = g_object_ref(GTK_WINDOW(self));

    gtk_widget_activate_action_variant(GTK_WIDGET(gtk_window_get_transient_for(kept)), action,
                                       address != NULL ? g_variant_new_string(address) : NULL);
}

static void on_host(LlkFriendsDialog *self)
{
    activate(self, "win.race-host", NULL);
}

static void on_rejoin(LlkFriendsDialog *self)
{
    activate(self, "win.race-join", gtk_label_get_text(GTK_LABEL(self->recent_address)));
}

static void on_room_activated(LlkFriendsDialog *self, LlkFoundRow *row)
{
    activate(self, "win.race-join", llk_found_row_get_address(row));
}

static void show_address_problem(LlkFriendsDialog *self, const char *problem)
{
    llk_label_update(self->address_problem, problem != NULL ? problem : "");
    gtk_widget_set_visible(self->address_problem, problem != NULL);
    llk_widget_set_style(self->address, "error", problem != NULL);
}

static void on_address_changed(LlkFriendsDialog *self)
{
    show_address_problem(self, NULL);
}

static void on_join(LlkFriendsDialog *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->address));
    g_autoptr(GError) error = NULL;
    LlkAddress address;

    if (llk_address_parse(text, &address, &error)) {
        activate(self, "win.race-join", text);
        return;
    }
    show_address_problem(self, error->message);
    gtk_widget_grab_focus(self->address);
    llk_announce(GTK_WINDOW(self), error->message);
}

static void show_search(LlkFriendsDialog *self)
{
    const gboolean is_empty = g_list_model_get_n_items(G_LIST_MODEL(self->finder)) == 0;
    const gboolean found_nothing = is_empty && llk_room_finder_has_searched(self->finder);
    const char *problem = llk_room_finder_get_problem(self->finder);

    llk_label_update(self->searching,
                     problem != NULL ? problem
                     : found_nothing ? _("No rooms yet. When a friend hosts one, it appears here.")
                                     : _("Looking for rooms…"));
    gtk_widget_set_visible(self->searching, is_empty);
    gtk_widget_set_visible(GTK_WIDGET(self->rooms), !is_empty);
    if (found_nothing != self->found_nothing)
        gtk_expander_set_expanded(self->help, found_nothing);
    self->found_nothing = found_nothing;
}

static void on_rooms_changed(LlkFriendsDialog *self, guint first, guint removed, guint added)
{
    show_search(self);
    if (added > 0 && g_list_model_get_n_items(G_LIST_MODEL(self->finder)) == added)
        llk_announce(GTK_WINDOW(self), _("A room was found."));
}

static GtkWidget *make_row(gpointer room, gpointer unused)
{
    return llk_found_row_new(room);
}

GtkWindow *llk_friends_dialog_new(GSettings *settings, const char *recent)
{
    LlkFriendsDialog *self = g_object_new(LLK_TYPE_FRIENDS_DIALOG, NULL);

    gtk_box_prepend(self->player,
                    llk_picture_button_new(settings, "player-picture", _("Your picture")));
    g_settings_bind(settings, "player-name", self->name, "text", G_SETTINGS_BIND_DEFAULT);
    if (recent != NULL) {
        llk_label_update(self->recent_address, recent);
        gtk_widget_set_visible(self->recent, TRUE);
    }
    gtk_window_set_focus(GTK_WINDOW(self), recent != NULL ? self->rejoin : GTK_WIDGET(self->name));
    return GTK_WINDOW(self);
}

static void llk_friends_dialog_map(GtkWidget *widget)
{
    LlkFriendsDialog *self = LLK_FRIENDS_DIALOG(widget);

    GTK_WIDGET_CLASS(llk_friends_dialog_parent_class)->map(widget);
    llk_connect(self->finder, "items-changed", on_rooms_changed, self);
    llk_connect(self->finder, "notify", show_search, self);
    llk_room_finder_start(self->finder);
    show_search(self);
}

static void llk_friends_dialog_unmap(GtkWidget *widget)
{
    LlkFriendsDialog *self = LLK_FRIENDS_DIALOG(widget);

    GTK_WIDGET_CLASS(llk_friends_dialog_parent_class)->unmap(widget);
    g_signal_handlers_disconnect_by_data(self->finder, self);
    llk_room_finder_stop(self->finder);
}

static void llk_friends_dialog_finalize(GObject *object)
{
    g_object_unref(LLK_FRIENDS_DIALOG(object)->finder);
    G_OBJECT_CLASS(llk_friends_dialog_parent_class)->finalize(object);
}

static void llk_friends_dialog_class_init(LlkFriendsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_friends_dialog_finalize;
    widget_class->map = llk_friends_dialog_map;
    widget_class->unmap = llk_friends_dialog_unmap;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/room/friends-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, player);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, name);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, recent);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, recent_address);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, rejoin);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, rooms);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, searching);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, help);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, address);
    gtk_widget_class_bind_template_child(widget_class, LlkFriendsDialog, address_problem);
    gtk_widget_class_bind_template_callback(widget_class, on_host);
    gtk_widget_class_bind_template_callback(widget_class, on_rejoin);
    gtk_widget_class_bind_template_callback(widget_class, on_join);
    gtk_widget_class_bind_template_callback(widget_class, on_room_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_address_changed);
}

static void llk_friends_dialog_init(LlkFriendsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_widget_set_accessible_label(GTK_WIDGET(self->help), gtk_expander_get_label(self->help));
    gtk_entry_set_max_length(self->name, LLK_MAX_PLAYER_NAME);
    self->finder = llk_room_finder_new(&llk_system_network);
    gtk_list_box_bind_model(self->rooms, G_LIST_MODEL(self->finder), make_row, NULL, NULL);
}

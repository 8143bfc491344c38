#include "ui/room/removed-button.h"

#include <glib/gi18n.h>

#include "net/address.h"
#include "ui/widgets/seat-look.h"

G_DECLARE_FINAL_TYPE(LlkRemovedButton, llk_removed_button, LLK, REMOVED_BUTTON, AdwBin)

struct _LlkRemovedButton {
    AdwBin parent_instance;
    LlkShell *shell;
    LlkHostRoom *room;
    GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE(LlkRemovedButton, llk_removed_button, ADW_TYPE_BIN)

/* Takes over both. In a menu, an underscore would mark a key. */
static void add_item(GMenu *menu, char *label, char *action)
{
    g_autoptr(GString) text = g_string_new(label);

    g_string_replace(text, "_", "__", 0);
    g_menu_append(menu, text->str, action);
    g_free(label);
    g_free(action);
}

static void create_menu(GtkMenuButton *button, gpointer data)
{
    const LlkRemovedButton *self = data;
    g_autoptr(GArray) list = llk_host_room_list_removed(self->room);
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < list->len; i++) {
        const LlkRemovedGuest *removed = &g_array_index(list, LlkRemovedGuest, i);
        g_autofree char *address = llk_address_format((LlkAddress){removed->ip, LLK_DEFAULT_PORT});

        add_item(menu,
                 g_strdup_printf(_("Let “%s” Back In"), llk_seat_get_shown_name(&removed->player)),
                 g_strdup_printf("removed.let-back(%d)", removed->id));
        if (removed->turned_away)
            add_item(menu, g_strdup_printf(_("Let Others at %s Join"), address),
                     g_strdup_printf("removed.unbar(uint32 %u)", removed->ip));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void on_let_back(GtkWidget *widget, const char *action, GVariant *id)
{
    const LlkRemovedButton *self = LLK_REMOVED_BUTTON(widget);

    llk_shell_show_note(self->shell, llk_host_room_let_back(self->room, g_variant_get_int32(id))
                                         ? _("That player can join again.")
                                         : _("The room is full."));
}

static void on_unbar(GtkWidget *widget, const char *action, GVariant *ip)
{
    const LlkRemovedButton *self = LLK_REMOVED_BUTTON(widget);

    llk_host_room_unbar(self->room, g_variant_get_uint32(ip));
    llk_shell_show_note(self->shell, _("Others at that address can join now."));
}

static void update(LlkRemovedButton *self)
{
    g_autoptr(GArray) list = llk_host_room_list_removed(self->room);
    g_autofree char *label = g_strdup_printf(_("Removed (%u)"), list->len);

    gtk_menu_button_set_label(self->button, label);
    gtk_widget_set_visible(GTK_WIDGET(self), list->len > 0);
}

GtkWidget *llk_removed_button_new(LlkShell *shell, LlkHostRoom *room)
{
    LlkRemovedButton *self = g_object_new(llk_removed_button_get_type(), NULL);

    self->shell = shell;
    self->room = g_object_ref(room);
    llk_connect(room, "removals-changed", update, self);
    update(self);
    return GTK_WIDGET(self);
}

static void llk_removed_button_finalize(GObject *object)
{
    g_object_unref(LLK_REMOVED_BUTTON(object)->room);
    G_OBJECT_CLASS(llk_removed_button_parent_class)->finalize(object);
}

static void llk_removed_button_class_init(LlkRemovedButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_removed_button_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "removed.let-back", "i", on_let_back);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "removed.unbar", "u", on_unbar);
}

static void llk_removed_button_init(LlkRemovedButton *self)
{
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "direction", GTK_ARROW_UP,
                                "halign", GTK_ALIGN_CENTER, NULL);
    gtk_menu_button_set_create_popup_func(self->button, create_menu, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}

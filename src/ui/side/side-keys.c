#include "ui/side/side-keys.h"

typedef struct {
    GtkWidget *board;
    gboolean has_tabbed;
} Keys;

static gboolean on_key(GtkEventController *controller, guint keyval, guint keycode,
                       GdkModifierType modifiers, Keys *keys)
{
    GtkRoot *root = GTK_ROOT(gtk_event_controller_get_widget(controller));
    GtkWidget *focus = gtk_root_get_focus(root);
    const gboolean moves = (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down) ||
                           (keyval >= GDK_KEY_KP_Left && keyval <= GDK_KEY_KP_Down);
    const gboolean chooses =
        keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
        keys->has_tabbed = TRUE;
    if (!moves && !chooses)
        return GDK_EVENT_PROPAGATE;
    if (focus != NULL && gtk_widget_is_ancestor(focus, keys->board)) {
        keys->has_tabbed = FALSE;
        return GDK_EVENT_PROPAGATE;
    }
    /* An open menu has the keys, and a board that is not in play takes no focus. */
    if ((chooses && keys->has_tabbed) ||
        (focus != NULL && gtk_widget_get_native(focus) != GTK_NATIVE(root)) ||
        !gtk_widget_grab_focus(keys->board))
        return GDK_EVENT_PROPAGATE;
    keys->has_tabbed = FALSE;
    if (chooses)
        gtk_widget_activate(gtk_root_get_focus(root));
    return chooses;
}

GtkEventController *llk_side_keys_new(GtkWidget *board)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    Keys *keys = g_new0(Keys, 1);

    keys->board = board;
    g_object_set_data_full(G_OBJECT(controller), "llk-side-keys", keys, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_key), keys);
    return controller;
}

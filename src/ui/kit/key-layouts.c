#include "ui/kit/key-layouts.h"

#include <string.h>

#include "ui/kit/catalogue.h"

#define LAST_LATIN_CHARACTER 0x24f

/* Key codes are evdev's, plus 8, on both X11 and Wayland. */
static const struct {
    guint first_keycode;
    const char *keys;
} rows[] = {{10, "1234567890"}, {24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm,"}};

guint llk_key_to_latin(guint keyval, guint keycode)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        const guint place = keycode - rows[i].first_keycode;

        if (place < strlen(rows[i].keys) &&
            (i == 0 || gdk_keyval_to_unicode(keyval) > LAST_LATIN_CHARACTER))
            return (guint)rows[i].keys[place];
    }
    return keyval;
}

/* It comes last, so only for keys that nothing else wanted. */
static gboolean on_key(GtkWidget *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const guint key = llk_key_to_latin(keyval, keycode);
    const LlkActionInfo *info =
        key != keyval
            ? llk_catalogue_find_key(key, modifiers & gtk_accelerator_get_default_mod_mask())
            : NULL;

    if (info != NULL)
        llk_catalogue_activate(window, info->action);
    return info != NULL;
}

void llk_key_layouts_attach(GtkWindow *window)
{
    GtkEventController *controller = gtk_event_controller_key_new();

    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(on_key), window);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

#include "ui/kit/key-repeat.h"

#include "ui/kit/catalogue.h"
#include "ui/kit/key-layouts.h"

/* Longer than any delay before a key repeats. It covers a release that went to a menu. */
#define FORGET_AFTER_MS 1200

typedef struct {
    guint keycode;
    guint32 time;
} HeldKey;

static gboolean may_repeat(guint keyval, GdkModifierType modifiers)
{
    const LlkActionInfo *info =
        llk_catalogue_find_key(keyval, modifiers & gtk_accelerator_get_default_mod_mask());

    return (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) ||
           (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End) || keyval == GDK_KEY_Tab ||
           keyval == GDK_KEY_ISO_Left_Tab || (info != NULL && info->repeats);
}

static gboolean is_typing(GtkEventController *controller, guint keyval)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(gtk_event_controller_get_widget(controller)));
    const gboolean confirms = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    return keyval != GDK_KEY_Escape &&
           (GTK_IS_TEXT_VIEW(focus) || (GTK_IS_TEXT(focus) && !confirms));
}

static gboolean on_pressed(GtkEventController *controller, guint keyval, guint keycode,
                           GdkModifierType modifiers, HeldKey *held)
{
    const guint32 time = gtk_event_controller_get_current_event_time(controller);
    const gboolean is_repeat = held->keycode == keycode && time - held->time < FORGET_AFTER_MS;

    *held = (HeldKey){keycode, time};
    return is_repeat && !is_typing(controller, keyval) &&
           !may_repeat(llk_key_to_latin(keyval, keycode), modifiers);
}

static void on_released(GtkEventController *controller, guint keyval, guint keycode,
                        GdkModifierType modifiers, HeldKey *held)
{
    if (held->keycode == keycode)
        held->keycode = 0;
}

static void forget(HeldKey *held)
{
    held->keycode = 0;
}

void llk_key_repeat_filter(GtkWindow *window)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    HeldKey *held = g_new0(HeldKey, 1);

    g_object_set_data_full(G_OBJECT(window), "llk-held-key", held, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_pressed), held);
    g_signal_connect(controller, "key-released", G_CALLBACK(on_released), held);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(forget), held);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

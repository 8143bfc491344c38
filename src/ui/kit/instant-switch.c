#include "ui/kit/instant-switch.h"

/* The focus comes first, since the switch may grey the field that has it. */
static gboolean turn(GtkSwitch *toggle)
{
    gtk_widget_grab_focus(GTK_WIDGET(toggle));
    gtk_switch_set_active(toggle, !gtk_switch_get_active(toggle));
    return GDK_EVENT_STOP;
}

/* A drag never gets here, since the switch's own gesture claims it. */
static void on_released(GtkGesture *gesture, int presses, double x, double y, GtkWidget *toggle)
{
    if (!gtk_widget_contains(toggle, x, y))
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    turn(GTK_SWITCH(toggle));
}

static gboolean on_key(GtkWidget *toggle, GVariant *arguments, gpointer unused)
{
    return turn(GTK_SWITCH(toggle));
}

void llk_switch_make_instant(GtkSwitch *toggle)
{
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect(click, "released", G_CALLBACK(on_released), toggle);
    gtk_widget_add_controller(GTK_WIDGET(toggle), click);

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("space|KP_Space|Return|KP_Enter"),
                         gtk_callback_action_new(on_key, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(toggle), keys);

    /* This is how a row passes on a click. */
    g_signal_connect(toggle, "mnemonic-activate", G_CALLBACK(turn), NULL);
}

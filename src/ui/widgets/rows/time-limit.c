#include "ui/widgets/rows/time-limit.h"

#include <glib/gi18n.h>

#include "game/preferences.h"

#define MAX_TIME_LIMIT 3600
#define USUAL_TIME_LIMIT 240

static gboolean read_is_timed(GValue *value, GVariant *seconds, gpointer unused)
{
    g_value_set_boolean(value, g_variant_get_int32(seconds) > 0);
    return TRUE;
}

static GVariant *write_is_timed(const GValue *value, const GVariantType *type, gpointer button)
{
    return g_variant_new_int32(g_value_get_boolean(value) ? gtk_spin_button_get_value_as_int(button)
                                                          : 0);
}

/* The number stays while the countdown is off, for when it is turned on again. */
static gboolean read_seconds(GValue *value, GVariant *seconds, gpointer button)
{
    const int limit = g_variant_get_int32(seconds);

    g_value_set_double(value, limit > 0 ? limit : gtk_spin_button_get_value(button));
    return TRUE;
}

/* A number that was being typed arrives as its row turns insensitive. */
static GVariant *write_seconds(const GValue *value, const GVariantType *type, gpointer button)
{
    return g_variant_new_int32(gtk_widget_is_sensitive(button) ? (int)g_value_get_double(value)
                                                               : 0);
}

static GtkSpinButton *set_up_button(LlkNumberRow *seconds, int least)
{
    GtkSpinButton *button = llk_number_row_get_button(seconds);

    gtk_spin_button_set_range(button, least, MAX_TIME_LIMIT);
    gtk_editable_set_width_chars(GTK_EDITABLE(button), 4);
    gtk_spin_button_set_increments(button, 10, 60);
    return button;
}

void llk_time_limit_bind(LlkSwitchRow *countdown, LlkNumberRow *seconds, GSettings *settings,
                         const char *key)
{
    GtkSpinButton *button = set_up_button(seconds, LLK_MIN_TIME_LIMIT);

    gtk_spin_button_set_value(button, USUAL_TIME_LIMIT);
    g_settings_bind_with_mapping(settings, key, seconds, "sensitive", G_SETTINGS_BIND_GET,
                                 read_is_timed, NULL, NULL, NULL);
    g_settings_bind_with_mapping(settings, key, button, "value", G_SETTINGS_BIND_DEFAULT,
                                 read_seconds, write_seconds, button, NULL);
    g_settings_bind_with_mapping(settings, key, llk_switch_row_get_switch(countdown), "active",
                                 G_SETTINGS_BIND_DEFAULT, read_is_timed, write_is_timed,
                                 g_object_ref(button), g_object_unref);
    g_settings_bind(settings, "relaxed", countdown, "visible",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
    g_settings_bind(settings, "relaxed", seconds, "visible",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
}

static void round_up_to_least(GtkSpinButton *button)
{
    const int seconds = gtk_spin_button_get_value_as_int(button);

    if (seconds > 0 && seconds < LLK_MIN_TIME_LIMIT)
        gtk_spin_button_set_value(button, LLK_MIN_TIME_LIMIT);
}

/* Older GTK warns if a text field turns insensitive while it has the focus. */
static void leave(GtkWidget *row)
{
    if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_root_set_focus(gtk_widget_get_root(row), NULL);
}

static void show_relaxed(GtkWidget *row, const char *key, GSettings *settings)
{
    const gboolean relaxed = g_settings_get_boolean(settings, "relaxed");

    if (relaxed)
        leave(row);
    gtk_widget_set_sensitive(row, !relaxed);
    /* A screen reader is told only of a widget's own state. */
    gtk_widget_set_sensitive(GTK_WIDGET(llk_number_row_get_button(LLK_NUMBER_ROW(row))), !relaxed);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), relaxed ? _("Not used while Relaxed is on")
                                                             : _("0 means no limit"));
}

void llk_time_limit_bind_number(LlkNumberRow *seconds, GSettings *settings, const char *key)
{
    GtkSpinButton *button = set_up_button(seconds, 0);

    g_signal_connect(button, "value-changed", G_CALLBACK(round_up_to_least), NULL);
    g_settings_bind(settings, key, button, "value", G_SETTINGS_BIND_DEFAULT);
    g_signal_connect_object(settings, "changed::relaxed", G_CALLBACK(show_relaxed), seconds,
                            G_CONNECT_SWAPPED);
    show_relaxed(GTK_WIDGET(seconds), NULL, settings);
}

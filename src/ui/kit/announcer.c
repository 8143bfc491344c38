#include "ui/kit/announcer.h"

#include "ui/kit/compat.h"

/* For a screen reader to have read out a widget that has just got the focus. */
#define FOCUS_SETTLES_MS 300

struct LlkAnnouncer {
    GtkWindow *window;
    GString *gathered;
    gint64 focus_time;
    gboolean has_been_active;
    guint source;
};

static gboolean speak(gpointer data)
{
    LlkAnnouncer *announcer = data;

    announcer->source = 0;
    if (announcer->gathered->len > 0)
        llk_announce(announcer->window, announcer->gathered->str);
    g_string_truncate(announcer->gathered, 0);
    return G_SOURCE_REMOVE;
}

/* Where words go by the focused widget's description, that widget's own would cut them short. */
static gboolean on_gathered(gpointer data)
{
    LlkAnnouncer *announcer = data;
    const gint64 wait_ms = FOCUS_SETTLES_MS - (g_get_monotonic_time() - announcer->focus_time) /
                                                  G_TIME_SPAN_MILLISECOND;

    if (llk_has_announcements() || wait_ms <= 0)
        return speak(announcer);
    announcer->source = g_timeout_add((guint)wait_ms, speak, announcer);
    return G_SOURCE_REMOVE;
}

static void note_focus(LlkAnnouncer *announcer)
{
    announcer->focus_time = g_get_monotonic_time();
}

/* The main window got its focus before a screen reader could know of the program. */
static gboolean begin(gpointer data)
{
    GtkWindow *window = ((LlkAnnouncer *)data)->window;
    GtkWidget *focus = gtk_window_get_focus(window);

    if (GTK_IS_APPLICATION_WINDOW(window) && gtk_window_is_active(window) && focus != NULL &&
        gtk_widget_get_native(focus) == GTK_NATIVE(window)) {
        gtk_window_set_focus(window, NULL);
        gtk_window_set_focus(window, focus);
    }
    return speak(data);
}

/* GTK introduces the program to screen readers when it is first idle. */
static gboolean on_first_idle(gpointer data)
{
    LlkAnnouncer *announcer = data;

    announcer->source = g_timeout_add(FOCUS_SETTLES_MS, begin, announcer);
    return G_SOURCE_REMOVE;
}

/* A screen reader ignores a window until it is active, and then begins with its title. */
static void note_active(LlkAnnouncer *announcer)
{
    if (announcer->has_been_active || !gtk_window_is_active(announcer->window))
        return;
    announcer->has_been_active = TRUE;
    announcer->source = g_idle_add(on_first_idle, announcer);
}

LlkAnnouncer *llk_announcer_new(GtkWindow *window)
{
    LlkAnnouncer *announcer = g_new0(LlkAnnouncer, 1);

    announcer->window = window;
    announcer->gathered = g_string_new(NULL);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(note_focus), announcer);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(note_active), announcer);
    return announcer;
}

void llk_announcer_free(LlkAnnouncer *announcer)
{
    g_signal_handlers_disconnect_by_data(announcer->window, announcer);
    g_clear_handle_id(&announcer->source, g_source_remove);
    g_string_free(announcer->gathered, TRUE);
    g_free(announcer);
}

void llk_announcer_say(LlkAnnouncer *announcer, const char *text)
{
    if (announcer->gathered->len > 0)
        g_string_append_c(announcer->gathered, '\n');
    g_string_append(announcer->gathered, text);
    if (announcer->source == 0 && announcer->has_been_active)
        announcer->source = g_idle_add_full(G_PRIORITY_DEFAULT, on_gathered, announcer, NULL);
}

#include "ui/announcer.h"

#include "ui/compat.h"

/* For a screen reader to have read out a widget that has just got the focus. */
#define FOCUS_SETTLES_MS 300

struct LlkAnnouncer {
    GtkWindow *window;
    GString *gathered; /* from the action under way */
    GQueue waiting;
    gint64 focus_time;
    guint gather_source;
    guint wait_source;
};

static void note_focus(LlkAnnouncer *announcer)
{
    announcer->focus_time = g_get_monotonic_time();
}

LlkAnnouncer *llk_announcer_new(GtkWindow *window)
{
    LlkAnnouncer *announcer = g_new0(LlkAnnouncer, 1);

    announcer->window = window;
    announcer->gathered = g_string_new(NULL);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(note_focus), announcer);
    return announcer;
}

void llk_announcer_free(LlkAnnouncer *announcer)
{
    g_signal_handlers_disconnect_by_data(announcer->window, announcer);
    g_clear_handle_id(&announcer->gather_source, g_source_remove);
    g_clear_handle_id(&announcer->wait_source, g_source_remove);
    g_queue_clear_full(&announcer->waiting, g_free);
    g_string_free(announcer->gathered, TRUE);
    g_free(announcer);
}

static gboolean speak(gpointer data)
{
    LlkAnnouncer *announcer = data;

    announcer->wait_source = 0;
    while (announcer->waiting.length > 0) {
        g_autofree char *text = g_queue_pop_head(&announcer->waiting);

        llk_announce(announcer->window, text);
    }
    return G_SOURCE_REMOVE;
}

/* Where words go by the focused widget's description, they would be read once with that widget and
 * once more as news, unless they wait. */
static gboolean on_gathered(gpointer data)
{
    LlkAnnouncer *announcer = data;
    const gint64 wait_ms = FOCUS_SETTLES_MS - (g_get_monotonic_time() - announcer->focus_time) /
                                                  G_TIME_SPAN_MILLISECOND;

    announcer->gather_source = 0;
    g_queue_push_tail(&announcer->waiting, g_strdup(announcer->gathered->str));
    g_string_truncate(announcer->gathered, 0);
    if (announcer->wait_source != 0)
        return G_SOURCE_REMOVE;
    if (llk_has_announcements() || wait_ms <= 0)
        return speak(announcer);
    announcer->wait_source = g_timeout_add((guint)wait_ms, speak, announcer);
    return G_SOURCE_REMOVE;
}

void llk_announcer_say(LlkAnnouncer *announcer, const char *text)
{
    if (announcer->gathered->len > 0)
        g_string_append_c(announcer->gathered, '\n');
    g_string_append(announcer->gathered, text);
    if (announcer->gather_source == 0)
        announcer->gather_source =
            g_idle_add_full(G_PRIORITY_DEFAULT, on_gathered, announcer, NULL);
}

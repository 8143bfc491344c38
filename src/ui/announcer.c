#include "ui/announcer.h"

#include "ui/compat.h"

struct LlkAnnouncer {
    GtkWindow *window;
    GString *unspoken;
    guint source;
};

LlkAnnouncer *llk_announcer_new(GtkWindow *window)
{
    LlkAnnouncer *announcer = g_new(LlkAnnouncer, 1);

    *announcer = (LlkAnnouncer){window, g_string_new(NULL), 0};
    return announcer;
}

void llk_announcer_free(LlkAnnouncer *announcer)
{
    g_clear_handle_id(&announcer->source, g_source_remove);
    g_string_free(announcer->unspoken, TRUE);
    g_free(announcer);
}

static gboolean speak(gpointer data)
{
    LlkAnnouncer *announcer = data;

    announcer->source = 0;
    llk_announce(announcer->window, announcer->unspoken->str);
    g_string_truncate(announcer->unspoken, 0);
    return G_SOURCE_REMOVE;
}

void llk_announcer_say(LlkAnnouncer *announcer, const char *text)
{
    if (announcer->unspoken->len > 0)
        g_string_append_c(announcer->unspoken, '\n');
    g_string_append(announcer->unspoken, text);
    if (announcer->source == 0)
        announcer->source = g_idle_add_full(G_PRIORITY_DEFAULT, speak, announcer, NULL);
}

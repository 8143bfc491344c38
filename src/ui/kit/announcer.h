#pragma once

#include <gtk/gtk.h>

/* Speaks to a screen reader. All that one action brings is said together, once the focus has
 * settled, and nothing before the window has first been active. */
typedef struct LlkAnnouncer LlkAnnouncer;

LlkAnnouncer *llk_announcer_new(GtkWindow *window);
void llk_announcer_free(LlkAnnouncer *announcer);
void llk_announcer_say(LlkAnnouncer *announcer, const char *text);

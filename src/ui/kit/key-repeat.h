#pragma once

#include <gtk/gtk.h>

/* Makes a held key count once, unless it types, moves the focus or has a command that is meant to
 * repeat. Otherwise Enter held on the last pair would also press the result screen's button, and
 * Delete would remove one thing after another. */
void llk_key_repeat_filter(GtkWindow *window);

#pragma once

#include <gtk/gtk.h>

/* Makes a held key count once, unless it moves the focus or its command is meant to repeat.
 * Otherwise Enter held on the last pair would also press the result screen's button. */
void llk_key_repeat_filter(GtkWindow *window);

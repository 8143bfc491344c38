#pragma once

#include <gio/gio.h>

/* Call first in main(), before any thread starts. */
void llk_language_init(void);

/* Switches to the "language" setting. Text already on screen stays as it is. */
void llk_language_apply(GSettings *settings);

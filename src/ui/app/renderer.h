#pragma once

#include <glib.h>

/* Whether a folder such as /dev is certain to hold no device that can render. */
gboolean llk_devices_lack_gpu(const char *folder);

/* With no GPU, GTK would emulate OpenGL, which is several times slower and larger than its own
 * software renderer. So that is chosen, unless the player has chosen one. Call before any thread
 * starts. */
void llk_renderer_choose(void);

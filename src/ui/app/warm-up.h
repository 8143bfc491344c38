#pragma once

#include "game/session.h"

/* Fills the picture cache for the session's board on another core, while the main thread parses
 * style sheets. It expects tiles as wide as the last window's; a wrong guess only wastes that work.
 * Returns the thread to join before exit, or NULL. */
GThread *llk_warm_up_paint_pictures(LlkSession *session);

/* As an application starts, GTK waits for the icon theme to be read, only to add a folder that
 * makes it stale. With no folders there is nothing to wait for. The second call gives them back,
 * and reads the theme on another core. */
GStrv llk_warm_up_take_icon_folders(void);
void llk_warm_up_read_icons(GStrv folders);

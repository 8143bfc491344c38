#pragma once

#include "game/session.h"

/* Fills the picture cache for the session's board on another core, while the main thread parses
 * style sheets. It expects tiles as wide as the last window's; a wrong guess only wastes that work.
 * Returns the thread to join before exit, or NULL. */
GThread *llk_warm_up_paint_pictures(LlkSession *session);

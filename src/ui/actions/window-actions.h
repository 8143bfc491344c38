#pragma once

#include "ui/window.h"

/* Adds the "win." actions, and keeps their state true to the session. */
void llk_window_add_actions(LlkWindow *window);

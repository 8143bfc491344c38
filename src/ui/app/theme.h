#pragma once

#include <gio/gio.h>

/* GTK parses its own theme as an application starts, and libadwaita then throws it away. Between
 * these two calls that theme reads as blank. Call the first once GTK is initialised. */
void llk_theme_hide_default(void);
void llk_theme_restore_default(void);

/* Light, dark or as the system is, from now on. Call it before there is a window. */
void llk_theme_follow_setting(GSettings *settings);

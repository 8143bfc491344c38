#pragma once

#include <gio/gio.h>

/* As an application starts, GTK parses its own theme, which libadwaita throws away. From 1.9 on,
 * libadwaita also parses its own again for each preference that it finds. Between these two calls
 * both read as blank, and the second parses libadwaita's once. Call the first once GTK is
 * initialised. */
void llk_theme_hide_default(void);
void llk_theme_restore_default(void);

void llk_theme_add_game_style(void);

/* Light, dark or as the system is, from now on. Call it before there is a window. */
void llk_theme_follow_setting(GSettings *settings);

#pragma once

/* GTK parses its own theme as an application starts, and libadwaita then throws it away. Between
 * these two calls that theme reads as blank. Call the first once GTK is initialised. */
void llk_theme_hide_default(void);
void llk_theme_restore_default(void);

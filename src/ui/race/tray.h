#pragma once

#include <gtk/gtk.h>

#include "game/race/driver.h"

/* The player's items, a button for each slot. It is hidden in a race that has none. */
#define LLK_TYPE_TRAY (llk_tray_get_type())
G_DECLARE_FINAL_TYPE(LlkTray, llk_tray, LLK, TRAY, GtkGrid)

void llk_tray_set_driver(LlkTray *self, LlkRaceDriver *driver); /* or NULL */
/* In place of win.use-item, and likewise with a slot's number. */
void llk_tray_set_action(LlkTray *self, const char *action);
void llk_tray_arrange(LlkTray *self, int columns, int magnification); /* in percent */

#pragma once

#include <gtk/gtk.h>

#include "net/host-room.h"
#include "ui/shell/shell.h"

/* A menu that lets the removed back in. It is hidden while there are none. */
GtkWidget *llk_removed_button_new(LlkShell *shell, LlkHostRoom *room);

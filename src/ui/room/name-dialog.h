#pragma once

#include <gtk/gtk.h>

#include "net/host-room.h"

/* Asks the host for a member's new name, and gives it. */
GtkWindow *llk_name_dialog_new(LlkHostRoom *room, LlkMember *member);

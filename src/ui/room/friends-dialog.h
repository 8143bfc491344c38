#pragma once

#include "ui/kit/sheet.h"

/* The player's name and picture, and every way into a room. It looks for rooms while it is shown,
 * and activates race-host or race-join of the window that it is transient for. */
#define LLK_TYPE_FRIENDS_DIALOG (llk_friends_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkFriendsDialog, llk_friends_dialog, LLK, FRIENDS_DIALOG, LlkSheet)

/* `recent` is the address of a room that may still hold the player's seat, or NULL. */
GtkWindow *llk_friends_dialog_new(GSettings *settings, const char *recent);

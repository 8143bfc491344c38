#pragma once

#include "net/room.h"
#include "ui/shell/shell.h"

/* A room between races: its address, its members and the host's controls. */
#define LLK_TYPE_LOBBY (llk_lobby_get_type())
G_DECLARE_FINAL_TYPE(LlkLobby, llk_lobby, LLK, LOBBY, AdwBin)

/* Update it once it is in the window, and after every change to the room. */
GtkWidget *llk_lobby_new(LlkShell *shell, LlkRoom *room);
void llk_lobby_update(LlkLobby *self);
LlkRoom *llk_lobby_get_room(LlkLobby *self);
/* From here on it reacts to nothing. */
void llk_lobby_close(LlkLobby *self);

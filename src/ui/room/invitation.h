#pragma once

#include "net/room.h"
#include "ui/shell/shell.h"

/* The lobby's plate with the room's title and how to join it: for a host, by a QR code.
 *
 * ::toggled () when a player enlarges the code, or shrinks it again */
#define LLK_TYPE_INVITATION (llk_invitation_get_type())
G_DECLARE_FINAL_TYPE(LlkInvitation, llk_invitation, LLK, INVITATION, AdwBin)

typedef enum {
    LLK_INVITATION_ABOVE, /* the rest of the lobby */
    LLK_INVITATION_BESIDE,
    LLK_INVITATION_ALONE,
} LlkInvitationPlace;

LlkInvitation *llk_invitation_new(LlkShell *shell);
/* Returns where it now belongs. One that `is_projected` is laid out to be enlarged. */
LlkInvitationPlace llk_invitation_update(LlkInvitation *self, LlkRoom *room, gboolean is_projected);

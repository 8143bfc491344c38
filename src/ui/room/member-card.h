#pragma once

#include <gtk/gtk.h>

#include "net/room.h"
#include "ui/shell/shell.h"

/* A member in the lobby. For the host it is a button, whose menu gives a head start, renames or
 * removes. */
#define LLK_TYPE_MEMBER_CARD (llk_member_card_get_type())
G_DECLARE_FINAL_TYPE(LlkMemberCard, llk_member_card, LLK, MEMBER_CARD, GtkFlowBoxChild)

GtkWidget *llk_member_card_new(LlkShell *shell, LlkRoom *room, LlkMember *member);
/* A small card has its picture beside the name. Whoever has `most_wins` wears a crown. */
void llk_member_card_update(LlkMemberCard *self, gboolean small, int most_wins);

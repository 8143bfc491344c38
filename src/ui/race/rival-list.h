#pragma once

#include "game/race/driver.h"
#include "ui/art/faces.h"
#include "ui/art/scene.h"

/* The rivals nearest to the player, who keep their positions so that they are easy to aim at: a
 * column of boards, or rows of bars in a narrow window. */
#define LLK_TYPE_RIVAL_LIST (llk_rival_list_get_type())
G_DECLARE_FINAL_TYPE(LlkRivalList, llk_rival_list, LLK, RIVAL_LIST, GtkWidget)

void llk_rival_list_set_driver(LlkRivalList *self, LlkRaceDriver *driver); /* or NULL */
void llk_rival_list_set_look(LlkRivalList *self, LlkFaces *faces, LlkScene scene);
/* As the shell has them. */
void llk_rival_list_set_room(LlkRivalList *self, gboolean narrow, gboolean compact,
                             gboolean is_short);

/* The seat's card, or NULL if it is not in view. */
GtkWidget *llk_rival_list_find_card(LlkRivalList *self, int seat);

/* Picks the next rival in view that can be attacked, and after the last one the leader again. */
void llk_rival_list_aim_at_next(LlkRivalList *self);

#pragma once

#include "game/modes/journey.h"
#include "ui/art/scene.h"

/* A level on the map: its shape, its name, and its stars or a lock. */
#define LLK_TYPE_LEVEL_CARD (llk_level_card_get_type())
G_DECLARE_FINAL_TYPE(LlkLevelCard, llk_level_card, LLK, LEVEL_CARD, GtkButton)

GtkWidget *llk_level_card_new(const LlkLevel *level, LlkScene scene, int stars, LlkLevelBests bests,
                              gboolean unlocked);
int llk_level_card_get_number(LlkLevelCard *self);

#pragma once

#include "game/race/driver.h"
#include "ui/board/tile-art.h"

typedef enum {
    LLK_RIVAL_WITH_BOARD,
    LLK_RIVAL_ROW, /* the same without the miniature */
    LLK_RIVAL_BAR, /* one short line */
} LlkRivalForm;

/* How one seat is doing. A click aims the player's attacks at it, or at the leader again. */
#define LLK_TYPE_RIVAL_CARD (llk_rival_card_get_type())
G_DECLARE_FINAL_TYPE(LlkRivalCard, llk_rival_card, LLK, RIVAL_CARD, GtkButton)

LlkRivalCard *llk_rival_card_new(LlkRaceDriver *driver, int seat, LlkTileArt *art);
void llk_rival_card_set_form(LlkRivalCard *self, LlkRivalForm form);

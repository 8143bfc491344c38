#pragma once

#include <adwaita.h>

#include "game/card.h"
#include "ui/shell/shell.h"

/* A card, to lie over a board. Its focus goes to the obvious next step. */
#define LLK_TYPE_CARD_VIEW (llk_card_view_get_type())
G_DECLARE_FINAL_TYPE(LlkCardView, llk_card_view, LLK, CARD_VIEW, AdwBin)

/* For the window's present size: make it anew when the shell's :short, :narrow or :magnification
 * changes. */
LlkCardView *llk_card_view_new(const LlkCard *card, LlkShell *shell);

/* For a win that has just happened: the card waits for a beat, and then counts up its time bonus.
 * Its keys work at once. */
void llk_card_view_arrive(LlkCardView *self);

/* Puts a widget of the caller's own above the figures. */
void llk_card_view_set_extra(LlkCardView *self, GtkWidget *extra);

/* Gives any words to review a plate of their own, beside a card that is full. */
void llk_card_view_put_review_aside(LlkCardView *self);
/* Those of one of two players: on that player's side of the card, or in it in a narrow window. */
void llk_card_view_add_review(LlkCardView *self, const LlkWordReview *review, GtkPackType side,
                              LlkShell *shell);

/* Puts one beside the card, or in a narrow window beneath it. Its accessible description is spoken
 * with the card. */
void llk_card_view_set_aside(LlkCardView *self, GtkWidget *aside, LlkShell *shell);
gboolean llk_card_view_has_aside(LlkCardView *self);

/* All that it says. */
const char *llk_card_view_get_spoken(LlkCardView *self);

/* A click, or with `keys` a key, that was meant for the board must not press a button unseen. */
void llk_card_view_guard(LlkCardView *self, guint duration_ms, gboolean keys);

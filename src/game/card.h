#pragma once

#include <glib.h>

#define LLK_CARD_MAX_BUTTONS 3

/* What is worth a celebration, from the least to the greatest. */
typedef enum {
    LLK_MOMENT_NONE,
    LLK_MOMENT_WIN,
    LLK_MOMENT_THIRD_STAR,
    LLK_MOMENT_CHAPTER,
    LLK_MOMENT_FINALE,
} LlkMoment;

typedef struct {
    const char *label;  /* translated */
    const char *action; /* a detailed name */
} LlkCardButton;

/* What is said over a paused or finished game. All text is plain and translated. */
typedef struct {
    LlkMoment moment;
    const char *picture; /* among the resources, or NULL */
    int stars;           /* or 0 */
    char *heading;
    char *highlight; /* these two may be NULL */
    char *remark;
    LlkCardButton buttons[LLK_CARD_MAX_BUTTONS]; /* the first is the obvious next step */
    int n_buttons;
} LlkCard;

static inline void llk_card_add_button(LlkCard *card, const char *label, const char *action)
{
    g_assert(card->n_buttons < LLK_CARD_MAX_BUTTONS);

    card->buttons[card->n_buttons++] = (LlkCardButton){label, action};
}

static inline void llk_card_clear(LlkCard *card)
{
    g_clear_pointer(&card->heading, g_free);
    g_clear_pointer(&card->highlight, g_free);
    g_clear_pointer(&card->remark, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkCard, llk_card_clear)

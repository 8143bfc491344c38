#pragma once

#include "game/collection/earnings.h"
#include "game/words/word-review.h"

#define LLK_CARD_MAX_BUTTONS 5
#define LLK_CARD_MAX_FIGURES 3

/* What is worth a celebration, from the least to the greatest. */
typedef enum {
    LLK_MOMENT_NONE,
    LLK_MOMENT_WIN,
    LLK_MOMENT_THIRD_STAR,
    LLK_MOMENT_CHAPTER,
    LLK_MOMENT_FINALE,
} LlkMoment;

typedef struct {
    const char *label;   /* translated */
    const char *action;  /* a detailed name */
    gboolean stands_out; /* although it is not the first */
} LlkCardButton;

typedef struct {
    const char *caption;
    char *value;
    gboolean is_record;
    int time_bonus; /* the part of a score that came from the time left */
} LlkCardFigure;

/* What is said over a paused or finished game. All text is plain and translated. */
typedef struct {
    LlkMoment moment;
    const char *picture; /* among the resources, or NULL */
    int stars;           /* or 0 */
    char *heading;
    char *highlight; /* this and the other texts may be NULL */
    char *remark;
    LlkWordReview *review; /* or NULL */
    LlkEarnings earned;
    LlkCardFigure figures[LLK_CARD_MAX_FIGURES];
    int n_figures;
    char *praise; /* these two follow the figures */
    char *footnote;
    LlkCardButton buttons[LLK_CARD_MAX_BUTTONS]; /* the first is the obvious next step */
    int n_buttons;
    LlkCardButton links[LLK_CARD_MAX_BUTTONS]; /* small, for those who want more */
    int n_links;
} LlkCard;

static inline void llk_card_add_button(LlkCard *card, const char *label, const char *action)
{
    g_assert(card->n_buttons < LLK_CARD_MAX_BUTTONS);

    card->buttons[card->n_buttons++] = (LlkCardButton){label, action, FALSE};
}

static inline void llk_card_add_link(LlkCard *card, const char *label, const char *action)
{
    g_assert(card->n_links < LLK_CARD_MAX_BUTTONS);

    card->links[card->n_links++] = (LlkCardButton){label, action, FALSE};
}

/* Takes over the value. */
static inline void llk_card_add_figure(LlkCard *card, const char *caption, char *value,
                                       gboolean is_record)
{
    g_assert(card->n_figures < LLK_CARD_MAX_FIGURES);

    card->figures[card->n_figures++] = (LlkCardFigure){caption, value, is_record, 0};
}

static inline void llk_card_clear(LlkCard *card)
{
    g_clear_pointer(&card->heading, g_free);
    g_clear_pointer(&card->highlight, g_free);
    g_clear_pointer(&card->remark, g_free);
    g_clear_pointer(&card->review, llk_word_review_free);
    g_clear_pointer(&card->praise, g_free);
    g_clear_pointer(&card->footnote, g_free);
    for (; card->n_figures > 0; card->n_figures--)
        g_free(card->figures[card->n_figures - 1].value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkCard, llk_card_clear)

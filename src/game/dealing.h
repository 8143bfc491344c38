#pragma once

#include "game/game.h"

/* What to deal. It owns all that it needs, so any thread can fulfil it. */
typedef struct {
    LlkSetup setup;
    LlkPosition layout; /* or a board that is dealt already */
    int types;
    guint64 seed;
    GArray *proof;        /* of a board that is dealt already, or NULL */
    GArray *commands;     /* of LlkCommand: where on that board to start; or NULL */
    gboolean is_built_in; /* known to be dealable, so a jammed attempt only costs another */
    gboolean adds_special_tiles;
} LlkDealRequest;

/* For one of the game's own layouts. */
LlkDealRequest *llk_deal_request_new(const LlkSetup *setup, const LlkPosition *layout, int types,
                                     guint64 seed);
/* The same deal from its start. */
LlkDealRequest *llk_deal_request_again(LlkGame *game);
void llk_deal_request_free(LlkDealRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkDealRequest, llk_deal_request_free)

/* An untouched game. Among stones the search can take seconds. */
LlkLog *llk_deal_request_fulfil(const LlkDealRequest *request, GError **error);

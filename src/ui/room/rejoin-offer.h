#pragma once

#include "ui/shell/place.h"

/* What a launch shows first to a guest whose game ended in a room. Going anywhere else declines. */
#define LLK_TYPE_REJOIN_OFFER (llk_rejoin_offer_get_type())
G_DECLARE_FINAL_TYPE(LlkRejoinOffer, llk_rejoin_offer, LLK, REJOIN_OFFER, LlkPlace)

/* It only reads the store. */
gboolean llk_rejoin_offer_is_due(LlkShell *shell);

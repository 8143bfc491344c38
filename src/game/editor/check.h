#pragma once

#include "game/editor/design.h"
#include "game/editor/flaws.h"

typedef enum {
    LLK_CHECK_FLAWED,
    LLK_CHECK_DEALING,
    LLK_CHECK_DEALT,
    LLK_CHECK_DEALT_AT_LAST, /* after a failure, so other deals may fail too */
    LLK_CHECK_NO_DEAL_FOUND, /* which does not prove that there is none */
} LlkCheckState;

/* Whether a design can be played. It finds flaws at once, and tries real deals on another thread.
 *
 * ::changed () */
#define LLK_TYPE_CHECK (llk_check_get_type())
G_DECLARE_FINAL_TYPE(LlkCheck, llk_check, LLK, CHECK, GObject)

LlkCheck *llk_check_new(guint64 seed);
void llk_check_set_design(LlkCheck *self, const LlkDesign *design);

LlkCheckState llk_check_get_state(LlkCheck *self);
const LlkFlaw *llk_check_get_flaw(LlkCheck *self);
char *llk_check_describe(LlkCheck *self);

/* Whether the design was dealt. If so, `seed` (which may be NULL) is certain to deal it again. */
gboolean llk_check_has_dealt(LlkCheck *self, guint64 *seed);

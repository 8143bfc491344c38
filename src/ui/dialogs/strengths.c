#include "ui/dialogs/strengths.h"

#include <glib/gi18n.h>

const char *llk_strength_title(LlkStrength strength)
{
    static const char *const titles[LLK_N_STRENGTHS] = {
        [LLK_STRENGTH_MATCHED] = NC_("strength", "Matched to your pace"),
        [LLK_STRENGTH_RELAXED] = NC_("strength", "Relaxed"),
        [LLK_STRENGTH_ORDINARY] = NC_("strength", "Ordinary"),
        [LLK_STRENGTH_QUICK] = NC_("strength", "Quick"),
    };

    return g_dpgettext2(NULL, "strength", titles[strength]);
}

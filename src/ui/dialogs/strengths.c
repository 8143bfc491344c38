#include "ui/dialogs/strengths.h"

#include <glib/gi18n.h>

static const struct {
    const char *nick;
    const char *title;
} choices[LLK_N_STRENGTH_CHOICES] = {
    {"matched", NC_("strength", "Matched to your pace")},
    {"relaxed", NC_("strength", "Relaxed")},
    {"ordinary", NC_("strength", "Ordinary")},
    {"quick", NC_("strength", "Quick")},
};

const char *llk_strength_choice_nick(int choice)
{
    return choices[choice].nick;
}

const char *llk_strength_choice_title(int choice)
{
    return g_dpgettext2(NULL, "strength", choices[choice].title);
}

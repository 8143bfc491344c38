#include "ui/art/combo-look.h"

#include <glib/gi18n.h>

#define PRAISE_EVERY 5

static const struct {
    int from;
    LlkColor color;
    const char *praise;
} tiers[] = {
    {0, 0x4c9a84, NULL},
    /* Translators: seven words of praise for ever longer combos, each stronger than the last. */
    {3, 0x51cf66, NC_("praise", "Nice!")},
    {5, 0x22b8cf, NC_("praise", "Great!")},
    {10, 0x4d8df7, NC_("praise", "Wonderful!")},
    {15, 0xb56cf0, NC_("praise", "Brilliant!")},
    {20, 0xff8a2a, NC_("praise", "Unstoppable!")},
    {30, 0xf03e3e, NC_("praise", "Masterful!")},
    {40, 0xffc21a, NC_("praise", "Legendary!")},
};

int llk_combo_get_tier(int combo)
{
    int tier = G_N_ELEMENTS(tiers) - 1;

    while (tier > 0 && combo < tiers[tier].from)
        tier--;
    return tier;
}

LlkColor llk_combo_get_color(int combo)
{
    return tiers[llk_combo_get_tier(combo)].color;
}

const char *llk_combo_get_praise(int combo)
{
    const int tier = llk_combo_get_tier(combo);

    return tier > 0 && (combo == tiers[tier].from || combo % PRAISE_EVERY == 0)
               ? g_dpgettext2(NULL, "praise", tiers[tier].praise)
               : NULL;
}

#include "game/trait-phrases.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    const char *on_tile;
    const char *rule;
} phrases[LLK_N_TRAITS] = {
    [LLK_TRAIT_ICE] = {NC_("special tile", "Ice"), NC_("after a tile’s name", "frozen"),
                       N_("Ice breaks when you match a tile next to it.")},
    [LLK_TRAIT_CLOUD] = {NC_("special tile", "Cloud"), NC_("after a tile’s name", "under a cloud"),
                         N_("A cloud hides a tile until you match one next to it.")},
    [LLK_TRAIT_PADLOCK] = {NC_("special tile", "Padlock"), NC_("after a tile’s name", "locked"),
                           N_("The padlocks open when you have matched every tile with a key.")},
    [LLK_TRAIT_KEY] = {NC_("special tile", "Key"), NC_("after a tile’s name", "with a key"),
                       N_("A tile with a key matches like any other.")},
    [LLK_TRAIT_FIRECRACKER] = {NC_("special tile", "Firecracker"),
                               NC_("after a tile’s name", "with a firecracker"),
                               N_("Match a firecracker for a bonus before its fuse burns down. "
                                  "Each match shortens the fuse.")},
};

const char *llk_phrase_trait(LlkTrait trait)
{
    return g_dpgettext2(NULL, "special tile", phrases[trait].name);
}

const char *llk_phrase_trait_on_tile(LlkTrait trait)
{
    return g_dpgettext2(NULL, "after a tile’s name", phrases[trait].on_tile);
}

const char *llk_phrase_explain_trait(LlkTrait trait)
{
    return _(phrases[trait].rule);
}

char *llk_phrase_fuse(int matches_left)
{
    if (matches_left == 0)
        return g_strdup(_("The fuse has burnt out. The firecrackers now match as plain tiles."));
    return g_strdup_printf(ngettext("The fuse lasts for %d more match.",
                                    "The fuse lasts for %d more matches.", (gulong)matches_left),
                           matches_left);
}

char *llk_phrase_held(LlkTrait trait, int freers)
{
    if (trait == LLK_TRAIT_PADLOCK)
        return g_strdup_printf(ngettext("This tile is locked. %d more key will open it.",
                                        "This tile is locked. %d more keys will open it.",
                                        (gulong)freers),
                               freers);
    if (freers == 0)
        return g_strdup(
            _("Only a match next to this tile can free it, and no tile is next to it."));
    return g_strdup(
        trait == LLK_TRAIT_ICE
            ? _("This tile is frozen. Match a tile next to it to break the ice.")
            : _("This tile is under a cloud. Match a tile next to it to see what it is."));
}

#include "ui/race/item-look.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    const char *meaning;
    const char *picture;
    LlkSound sound;
} looks[LLK_N_ITEMS] = {
    [LLK_ITEM_COMPASS] = {NC_("item", "Compass"), N_("Shows you a pair."), "items/compass.svg",
                          LLK_SOUND_COMPASS},
    [LLK_ITEM_SHUFFLE] = {NC_("item", "Shuffle"), N_("Rearranges your tiles."), "items/shuffle.svg",
                          LLK_SOUND_SHUFFLE},
    [LLK_ITEM_BOMB] = {NC_("item", "Bomb"), N_("Removes one of your pairs, wherever it lies."),
                       "items/bomb.svg", LLK_SOUND_BOMB},
    [LLK_ITEM_SHIELD] = {NC_("item", "Shield"), N_("Stops the next attack on you."),
                         "items/shield.svg", LLK_SOUND_SHIELD},
    [LLK_ITEM_MIRROR] = {NC_("item", "Mirror"), N_("Flips a rival’s board."), "items/mirror.svg",
                         LLK_SOUND_MIRROR},
    [LLK_ITEM_OBSTACLE] = {NC_("item", "Obstacle"), N_("Adds pairs to a rival’s board."),
                           "items/obstacle.svg", LLK_SOUND_OBSTACLE},
    [LLK_ITEM_BLINDFOLD] = {NC_("item", "Blindfold"),
                            N_("Hides a rival’s pictures for a few seconds."),
                            "items/blindfold.svg", LLK_SOUND_BLINDFOLD},
};

const char *llk_item_get_title(LlkItem item)
{
    return g_dpgettext2(NULL, "item", looks[item].title);
}

const char *llk_item_get_meaning(LlkItem item)
{
    return _(looks[item].meaning);
}

const char *llk_item_get_picture(LlkItem item)
{
    return looks[item].picture;
}

LlkSound llk_item_get_sound(LlkItem item)
{
    return looks[item].sound;
}

LlkItem llk_racer_get_effect(LlkRacer *racer)
{
    if (llk_racer_is_done(racer))
        return LLK_ITEM_NONE;
    if (llk_racer_get_threat(racer) != LLK_ITEM_NONE)
        return llk_racer_get_threat(racer);
    if (llk_racer_is_blindfolded(racer))
        return LLK_ITEM_BLINDFOLD;
    return llk_racer_is_shielded(racer) ? LLK_ITEM_SHIELD : LLK_ITEM_NONE;
}

void llk_item_show(LlkItem item, GtkWidget *illustration)
{
    g_autofree char *shown = NULL;

    g_object_get(illustration, "path", &shown, NULL);
    if (g_strcmp0(shown, looks[item].picture) != 0)
        g_object_set(illustration, "path", looks[item].picture, NULL);
}

#include "ui/art/scene.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const struct {
    const char *nick;
    const char *title;
} scenes[LLK_N_SCENES] = {
    [LLK_SCENE_PLAIN] = {"plain", N_("Plain Table")},
    [LLK_SCENE_BAMBOO_GROVE] = {"bamboo-grove", N_("Bamboo Grove")},
    [LLK_SCENE_LOTUS_POND] = {"lotus-pond", N_("Lotus Pond")},
    [LLK_SCENE_WATER_TOWN] = {"water-town", N_("Water Town")},
    [LLK_SCENE_LANTERN_NIGHT] = {"lantern-night", N_("Lantern Night")},
    [LLK_SCENE_TERRACES] = {"terraces", N_("Rice Terraces")},
    [LLK_SCENE_SNOWY_SUMMIT] = {"snowy-summit", N_("Snowy Summit")},
};

const char *llk_scene_title(LlkScene scene)
{
    return _(scenes[scene].title);
}

const char *llk_scene_nick(LlkScene scene)
{
    return scenes[scene].nick;
}

LlkScene llk_scene_for_stage(int stage)
{
    return (LlkScene)(LLK_SCENE_BAMBOO_GROVE + MAX(stage, 0) % (LLK_N_SCENES - 1));
}

LlkScene llk_scene_choose(GSettings *settings, int stage)
{
    g_autofree char *nick = g_settings_get_string(settings, "scenery");

    if (adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
        return LLK_SCENE_PLAIN;
    for (LlkScene scene = 0; scene < LLK_N_SCENES; scene++) {
        if (g_str_equal(nick, scenes[scene].nick))
            return scene;
    }
    return llk_scene_for_stage(stage);
}

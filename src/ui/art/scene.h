#pragma once

#include <gtk/gtk.h>

/* After the plain table, in the order of the Journey's chapters. */
typedef enum {
    LLK_SCENE_PLAIN,
    LLK_SCENE_BAMBOO_GROVE,
    LLK_SCENE_LOTUS_POND,
    LLK_SCENE_WATER_TOWN,
    LLK_SCENE_LANTERN_NIGHT,
    LLK_SCENE_TERRACES,
    LLK_SCENE_SNOWY_SUMMIT,
} LlkScene;

#define LLK_N_SCENES (LLK_SCENE_SNOWY_SUMMIT + 1)

const char *llk_scene_title(LlkScene scene);
const char *llk_scene_nick(LlkScene scene); /* its value of the "scenery" key, and its file name */

/* A stage is a chapter or a round. It counts from 0, and wraps. */
LlkScene llk_scene_for_stage(int stage);

/* What the "scenery" key asks for at this stage. High contrast is always plain. */
LlkScene llk_scene_choose(GSettings *settings, int stage);

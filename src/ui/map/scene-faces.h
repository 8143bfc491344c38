#pragma once

#include "ui/art/scene.h"

#define LLK_MAX_SCENE_FACES 3

/* The faces of a scene's animals and people that are in view, in pixels of a picture of it. */
typedef struct {
    int count;
    graphene_rect_t boxes[LLK_MAX_SCENE_FACES];
} LlkSceneFaces;

LlkSceneFaces llk_scene_find_faces(LlkScene scene, int width, int height);

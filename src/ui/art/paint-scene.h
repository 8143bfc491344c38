#pragma once

#include "ui/art/scene.h"

/* Of every scene's drawing. */
#define LLK_SCENE_WIDTH 1600
#define LLK_SCENE_HEIGHT 900

typedef enum {
    LLK_SCENE_LOOK_QUIET, /* without the animals, which a board and its controls would cut up */
    LLK_SCENE_LOOK_WHOLE,
    LLK_SCENE_LOOK_MISTY, /* a quiet place that is still far off */
} LlkSceneLook;

typedef struct {
    LlkScene scene; /* not the plain one */
    gboolean dark;
    LlkSceneLook look;
    int width; /* in pixels */
    int height;
} LlkSceneView;

/* The drawing, by day or by night. The mist is not part of it. */
char *llk_scene_dup_svg(LlkScene scene, gboolean dark, LlkSceneLook look);

/* The point of the drawing that a crop keeps in view. */
graphene_point_t llk_scene_get_centre(LlkScene scene);

/* An opaque image of the scene, cropped to fill the size. Safe on any thread. */
cairo_surface_t *llk_paint_scene(const LlkSceneView *view, GError **error);

/* Where a rectangle of the drawing lies in that image. */
graphene_rect_t llk_scene_locate(const LlkSceneView *view, graphene_rect_t part);

#pragma once

#include "ui/art/scene.h"

typedef struct {
    LlkScene scene; /* not the plain one */
    gboolean dark;
    gboolean veiled;
    int width; /* in pixels */
    int height;
} LlkSceneView;

/* An opaque image of the scene, cropped to fill the size. Safe on any thread. */
cairo_surface_t *llk_paint_scene(const LlkSceneView *view, GError **error);

/* Where a rectangle of the 1600 by 900 drawing lies in that image. */
graphene_rect_t llk_scene_locate(const LlkSceneView *view, graphene_rect_t part);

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

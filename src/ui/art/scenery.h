#pragma once

#include "ui/art/paint-scene.h"

/* A scene that fills the widget, for other widgets to lie on. It takes no input, and is empty
 * while the scene is plain. */
#define LLK_TYPE_SCENERY (llk_scenery_get_type())
G_DECLARE_FINAL_TYPE(LlkScenery, llk_scenery, LLK, SCENERY, GtkWidget)

void llk_scenery_set_scene(LlkScenery *self, LlkScene scene);

/* Starts to paint before the widget is laid out, for a size that may be a window frame too large.
 */
void llk_scenery_expect_size(LlkScenery *self, int width, int height);

/* It is quiet at first. */
void llk_scenery_set_look(LlkScenery *self, LlkSceneLook look);

GtkWidget *llk_scene_thumbnail_new(LlkScene scene, int width, int height);

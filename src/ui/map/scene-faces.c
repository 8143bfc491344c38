#include "ui/map/scene-faces.h"

#include "ui/art/paint-scene.h"

/* In the drawings' own coordinates. */
static const struct {
    LlkScene scene;
    graphene_rect_t box;
} faces[] = {
    {LLK_SCENE_BAMBOO_GROVE, {{1190, 565}, {200, 165}}}, /* the panda */
    {LLK_SCENE_LOTUS_POND, {{790, 660}, {80, 65}}},      /* two koi */
    {LLK_SCENE_LOTUS_POND, {{865, 740}, {70, 55}}},
    {LLK_SCENE_LOTUS_POND, {{1280, 675}, {110, 90}}},     /* the frog */
    {LLK_SCENE_WATER_TOWN, {{495, 685}, {80, 65}}},       /* the boatman */
    {LLK_SCENE_WATER_TOWN, {{1218, 745}, {232, 75}}},     /* the ducks */
    {LLK_SCENE_LANTERN_NIGHT, {{1180, 680}, {105, 140}}}, /* the rabbit */
    {LLK_SCENE_TERRACES, {{1130, 640}, {195, 175}}},      /* the buffalo and its rider */
    {LLK_SCENE_SNOWY_SUMMIT, {{935, 120}, {75, 45}}},     /* two cranes */
    {LLK_SCENE_SNOWY_SUMMIT, {{1100, 92}, {70, 40}}},
};

LlkSceneFaces llk_scene_find_faces(LlkScene scene, int width, int height)
{
    const LlkSceneView view = {.scene = scene, .width = width, .height = height};
    const graphene_rect_t picture = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);
    LlkSceneFaces found = {0};

    for (gsize i = 0; i < G_N_ELEMENTS(faces) && found.count < LLK_MAX_SCENE_FACES; i++) {
        if (faces[i].scene != scene)
            continue;

        const graphene_rect_t box = llk_scene_locate(&view, faces[i].box);

        found.count += graphene_rect_intersection(&box, &picture, &found.boxes[found.count]);
    }
    return found;
}

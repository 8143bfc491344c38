#include "ui/art/paint-scene.h"

#include <librsvg/rsvg.h>

#include "config.h"
#include "ui/art/palette.h"

#define SCENE_WIDTH ((double)LLK_SCENE_WIDTH)
#define SCENE_HEIGHT ((double)LLK_SCENE_HEIGHT)
#define STRIP_SHAPE 2.5
#define DAY_MIST 0xfffaf0
#define NIGHT_MIST 0x0c1418
#define MIST_ALPHA 0.62

/* Where the best of each drawing is, which a narrow or a low window keeps in view. */
static const struct {
    double x, y;
} centres[LLK_N_SCENES] = {
    [LLK_SCENE_BAMBOO_GROVE] = {1290, 620}, [LLK_SCENE_LOTUS_POND] = {290, 560},
    [LLK_SCENE_WATER_TOWN] = {420, 560},    [LLK_SCENE_LANTERN_NIGHT] = {1290, 420},
    [LLK_SCENE_TERRACES] = {1280, 520},     [LLK_SCENE_SNOWY_SUMMIT] = {1240, 420},
};

static gboolean append_moonlit(const GMatchInfo *match, GString *svg, gpointer data)
{
    g_autofree char *digits = g_match_info_fetch(match, 1);
    const guint color = (guint)g_ascii_strtoull(digits, NULL, 16);
    const double red = color >> 16 & 0xff;
    const double green = color >> 8 & 0xff;
    const double blue = color & 0xff;

    g_string_append_printf(svg, "\"#%02x%02x%02x\"", (guint)(6 + 0.36 * red),
                           (guint)(12 + 0.43 * green), (guint)(34 + 0.42 * blue + 0.12 * green));
    return FALSE;
}

static char *light_by_moon(const char *day)
{
    g_autoptr(GRegex) colors = g_regex_new("\"#([0-9a-f]{6})\"", G_REGEX_RAW, 0, NULL);

    return g_regex_replace_eval(colors, day, -1, 0, 0, append_moonlit, NULL, NULL);
}

/* One drawing has both forms. At night, colours written #rrggbb are moonlit, those written rgb()
 * shine by themselves, and the class "night" is shown in place of the class "day". This is done by
 * attributes, because a web page's policy may forbid a style sheet within a picture. */
char *llk_scene_dup_svg(LlkScene scene, gboolean dark, LlkSceneLook look)
{
    g_autofree char *path =
        g_strdup_printf(LLK_RESOURCE_PATH "/scenes/%s.svg", llk_scene_nick(scene));
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    const char *day = g_bytes_get_data(bytes, NULL); /* a resource ends in a zero byte */
    g_autofree char *night = dark ? light_by_moon(day) : NULL;
    GString *svg = g_string_new(dark ? night : day);

    if (dark) {
        g_string_replace(svg, "class=\"night\" display=\"none\"", "", 0);
        g_string_replace(svg, "class=\"day\"", "display=\"none\"", 0);
    }
    if (look != LLK_SCENE_LOOK_WHOLE)
        g_string_replace(svg, "class=\"animal\"", "display=\"none\"", 0);
    return g_string_free(svg, FALSE);
}

graphene_point_t llk_scene_get_centre(LlkScene scene)
{
    return GRAPHENE_POINT_INIT((float)centres[scene].x, (float)centres[scene].y);
}

static RsvgRectangle place(const LlkSceneView *view)
{
    const double scale = MAX(view->width / SCENE_WIDTH, view->height / SCENE_HEIGHT);
    const double width = SCENE_WIDTH * scale;
    const double height = SCENE_HEIGHT * scale;
    /* A strip would blow the foreground up, so it gets the distance, which is in the middle. */
    const double centre =
        view->height > STRIP_SHAPE * view->width ? SCENE_WIDTH / 2 : centres[view->scene].x;
    const double x = view->width / 2.0 - centre * scale;
    const double y = view->height / 2.0 - centres[view->scene].y * scale;

    return (RsvgRectangle){CLAMP(x, view->width - width, 0), CLAMP(y, view->height - height, 0),
                           width, height};
}

graphene_rect_t llk_scene_locate(const LlkSceneView *view, graphene_rect_t part)
{
    const RsvgRectangle whole = place(view);
    const float scale = (float)(whole.width / SCENE_WIDTH);

    graphene_rect_scale(&part, scale, scale, &part);
    return *graphene_rect_offset(&part, (float)whole.x, (float)whole.y);
}

/* Cairo leaves the fourth byte of a pixel undefined, and a texture takes it for alpha. */
static void fill_alpha(cairo_surface_t *image)
{
    cairo_surface_flush(image);

    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    const int count =
        cairo_image_surface_get_stride(image) / 4 * cairo_image_surface_get_height(image);

    for (int i = 0; i < count; i++)
        pixels[i] |= 0xff000000;
    cairo_surface_mark_dirty(image);
}

cairo_surface_t *llk_paint_scene(const LlkSceneView *view, GError **error)
{
    g_autofree char *svg = llk_scene_dup_svg(view->scene, view->dark, view->look);
    RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), error);
    if (handle == NULL)
        return NULL;

    const RsvgRectangle viewport = place(view);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, view->width, view->height);
    cairo_t *cr = cairo_create(image);
    const gboolean painted = rsvg_handle_render_document(handle, cr, &viewport, error);

    if (view->look == LLK_SCENE_LOOK_MISTY) {
        llk_paint_color(cr, view->dark ? NIGHT_MIST : DAY_MIST, MIST_ALPHA);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    g_object_unref(handle);
    if (!painted) {
        cairo_surface_destroy(image);
        return NULL;
    }
    fill_alpha(image);
    return image;
}

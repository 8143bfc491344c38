#include "ui/art/image-node.h"

#include "ui/art/palette.h"

/* Past the edge of the largest board. */
#define FAR 16384
#define PATCH_SIDE 384
/* Hides the seams when the picture is scaled. */
#define PATCH_OVERLAP 2

static gboolean paints_in_software(GtkWidget *widget)
{
    return GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
}

/* The software renderer converts every texture again for each frame, even outside the part that
 * changed, while a GPU renderer would upload a cairo node again. Each gets what suits it. */
GskRenderNode *llk_image_node_new(GtkWidget *widget, cairo_surface_t *image,
                                  const graphene_rect_t *bounds)
{
    if (!paints_in_software(widget)) {
        g_autoptr(GdkTexture) texture = llk_texture_new_for_image(image);

        return gsk_texture_node_new(texture, bounds);
    }

    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    return node;
}

/* The software renderer copies all of a node that lies between the changed places, such as a match
 * in one corner and the clock in another. Of patches it copies only those that were hit. */
GskRenderNode *llk_backdrop_node_new(GtkWidget *widget, cairo_surface_t *image)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const int side = paints_in_software(widget) ? PATCH_SIDE : MAX(width, height);
    g_autoptr(GPtrArray) patches =
        g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);

    for (int y = 0; y < height; y += side) {
        for (int x = 0; x < width; x += side) {
            const graphene_rect_t patch =
                GRAPHENE_RECT_INIT((float)x, (float)y, (float)MIN(side + PATCH_OVERLAP, width - x),
                                   (float)MIN(side + PATCH_OVERLAP, height - y));

            g_ptr_array_add(patches, llk_image_node_new(widget, image, &patch));
        }
    }
    return gsk_container_node_new((GskRenderNode **)patches->pdata, patches->len);
}

/* The software renderer works out every outline again for each frame. A GPU needs no help. */
GskRenderNode *llk_flatten(GtkWidget *widget, GskRenderNode *drawing)
{
    if (!paints_in_software(widget))
        return drawing;

    const int scale = gtk_widget_get_scale_factor(widget);
    graphene_rect_t box;

    gsk_render_node_get_bounds(drawing, &box);
    graphene_rect_round_extents(&box, &box);

    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)box.size.width * scale, (int)box.size.height * scale);

    cairo_surface_set_device_scale(image, scale, scale);
    cairo_surface_set_device_offset(image, -box.origin.x * (double)scale,
                                    -box.origin.y * (double)scale);

    cairo_t *cr = cairo_create(image);

    gsk_render_node_draw(drawing, cr);
    gsk_render_node_unref(drawing);
    cairo_destroy(cr);

    GskRenderNode *node = llk_image_node_new(widget, image, &box);

    cairo_surface_destroy(image);
    return node;
}

/* A clip that hides nothing, since a snapshot may merge a plain container into its own. GTK
 * does not look for differences inside two clips that differ. */
void llk_append_part(GtkSnapshot *snapshot, GtkSnapshot *part, int version)
{
    g_autoptr(GskRenderNode) drawing = gtk_snapshot_free_to_node(part);

    if (drawing == NULL)
        return;

    g_autoptr(GskRenderNode) whole = gsk_clip_node_new(
        drawing, &GRAPHENE_RECT_INIT(-FAR, -FAR, (float)(2 * FAR + version), 2 * FAR));

    gtk_snapshot_append_node(snapshot, whole);
}

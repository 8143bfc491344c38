#include "ui/art/image-node.h"

#include "ui/art/palette.h"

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

/* A clip that hides nothing, since a snapshot may merge a plain container into its own. */
void llk_append_part(GtkSnapshot *snapshot, GtkSnapshot *part)
{
    g_autoptr(GskRenderNode) drawing = gtk_snapshot_free_to_node(part);
    graphene_rect_t box;

    if (drawing == NULL)
        return;
    gsk_render_node_get_bounds(drawing, &box);
    graphene_rect_round_extents(&box, &box);

    g_autoptr(GskRenderNode) whole = gsk_clip_node_new(drawing, &box);

    gtk_snapshot_append_node(snapshot, whole);
}

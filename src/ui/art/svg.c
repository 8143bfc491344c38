#include "ui/art/svg.h"

#include <librsvg/rsvg.h>

#include "config.h"

gboolean llk_svg_paint(cairo_t *cr, const char *resource_path, double width, double height,
                       GError **error)
{
    g_autofree char *resource = g_strconcat(LLK_RESOURCE_PATH "/", resource_path, NULL);
    g_autoptr(GInputStream) stream =
        g_resources_open_stream(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    if (stream == NULL)
        return FALSE;

    /* A handle for each call, because threads cannot share one. */
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, error);
    const gboolean painted =
        handle != NULL &&
        rsvg_handle_render_document(handle, cr, &(RsvgRectangle){0, 0, width, height}, error);

    g_clear_object(&handle);
    return painted;
}

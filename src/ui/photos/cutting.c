#include "ui/photos/cutting.h"

#include <gtk/gtk.h>

#define TILE_SIDE 256

GBytes *llk_encode_jpeg(GdkPixbuf *image, const char *quality)
{
    char *buffer;
    gsize size;

    if (!gdk_pixbuf_save_to_buffer(image, &buffer, &size, "jpeg", NULL, "quality", quality, NULL))
        return NULL;
    return g_bytes_new_take(g_realloc(buffer, size), size);
}

LlkPhoto *llk_cut_photo(const char *id, const char *name, const LlkOriginal *original,
                        cairo_surface_t *image, LlkLikeness *likeness)
{
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, TILE_SIDE, TILE_SIDE);
    cairo_t *cr = cairo_create(tile);

    llk_crop_paint(original->crop, image, cr, TILE_SIDE, CAIRO_FILTER_GOOD);
    cairo_destroy(cr);
    llk_likeness_measure(likeness, tile);
    likeness->is_card = original->crop.side > llk_crop_filled_side(image);

    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_get_from_surface(tile, 0, 0, TILE_SIDE, TILE_SIDE);
    g_autoptr(GBytes) jpeg = llk_encode_jpeg(pixels, "90");

    cairo_surface_destroy(tile);
    return jpeg != NULL
               ? llk_photo_new(id, name, jpeg, LLK_CENTRE_MIDDLE, &likeness->glances[0], original)
               : NULL;
}

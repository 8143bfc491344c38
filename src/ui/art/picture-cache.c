#include "ui/art/picture-cache.h"

#include <math.h>

#include "ui/art/svg.h"

static GMutex lock;
static GHashTable *images; /* by path and size */
static gsize kept_bytes;

gsize llk_picture_cache_get_size(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    return kept_bytes;
}

static gsize count_bytes(cairo_surface_t *image)
{
    return (gsize)cairo_image_surface_get_stride(image) *
           (gsize)cairo_image_surface_get_height(image);
}

static cairo_surface_t *find(const char *key)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    return images != NULL ? cairo_surface_reference(g_hash_table_lookup(images, key)) : NULL;
}

/* What fills the cache is mostly sizes that a resized window has left, so it all goes at once. */
static void keep(const char *key, cairo_surface_t *image)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (images == NULL)
        images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify)cairo_surface_destroy);
    if (g_hash_table_contains(images, key) || count_bytes(image) > LLK_PICTURE_CACHE_LIMIT)
        return;
    if (kept_bytes + count_bytes(image) > LLK_PICTURE_CACHE_LIMIT) {
        g_hash_table_remove_all(images);
        kept_bytes = 0;
    }
    g_hash_table_insert(images, g_strdup(key), cairo_surface_reference(image));
    kept_bytes += count_bytes(image);
}

static cairo_surface_t *get_image(const char *path, int width, int height, GError **error)
{
    g_autofree char *key = g_strdup_printf("%s %dx%d", path, width, height);
    cairo_surface_t *image = find(key);

    if (image != NULL)
        return image;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    cairo_t *cr = cairo_create(image);
    const gboolean painted = llk_svg_paint(cr, path, width, height, error);

    cairo_destroy(cr);
    if (painted)
        keep(key, image);
    else
        g_clear_pointer(&image, cairo_surface_destroy);
    return image;
}

/* A recording may be replayed at any scale, where a bitmap would blur. */
static gboolean paints_plain_pixels(cairo_t *cr)
{
    cairo_matrix_t matrix;

    cairo_get_matrix(cr, &matrix);
    return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE &&
           matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0;
}

gboolean llk_picture_cache_paint(cairo_t *cr, const char *resource_path, double width,
                                 double height, GError **error)
{
    if (!paints_plain_pixels(cr))
        return llk_svg_paint(cr, resource_path, width, height, error);

    double scale = 1;
    cairo_matrix_t matrix;

    cairo_surface_get_device_scale(cairo_get_target(cr), &scale, NULL);
    cairo_get_matrix(cr, &matrix);

    cairo_surface_t *image = get_image(resource_path, MAX((int)round(width * scale), 1),
                                       MAX((int)round(height * scale), 1), error);
    if (image == NULL)
        return FALSE;

    /* A surface of its own on the same pixels: cairo does not let threads share a source. */
    cairo_surface_t *source = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(image), CAIRO_FORMAT_ARGB32,
        cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
        cairo_image_surface_get_stride(image));

    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_set_source_surface(cr, source, round(matrix.x0 * scale), round(matrix.y0 * scale));
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(source);
    cairo_surface_destroy(image);
    return TRUE;
}

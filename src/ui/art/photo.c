#include "ui/art/photo.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <math.h>

#include "ui/art/image-format.h"

#include "ui/art/palette.h"

struct _LlkPhoto {
    GObject parent_instance;
    char *name;
    char *folded_name;
    GBytes *jpeg;
    int centre;
    LlkGlance glance;
};

G_DEFINE_FINAL_TYPE(LlkPhoto, llk_photo, G_TYPE_OBJECT)

/* Names that are spoken alike fold alike. */
static char *fold(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
}

LlkPhoto *llk_photo_new(const char *name, GBytes *jpeg, int centre, const LlkGlance *glance)
{
    LlkPhoto *self = g_object_new(LLK_TYPE_PHOTO, NULL);

    self->name = g_strdup(name);
    self->folded_name = fold(name);
    self->jpeg = g_bytes_ref(jpeg);
    self->centre = CLAMP(centre, 0, LLK_CENTRE_END);
    self->glance = *glance;
    return self;
}

const char *llk_photo_get_name(LlkPhoto *self)
{
    return self->name;
}

GBytes *llk_photo_get_jpeg(LlkPhoto *self)
{
    return self->jpeg;
}

int llk_photo_get_centre(LlkPhoto *self)
{
    return self->centre;
}

const LlkGlance *llk_photo_get_glance(LlkPhoto *self)
{
    return &self->glance;
}

/* GTK reads JPEG by itself, where gdk-pixbuf may start a process for each image. */
cairo_surface_t *llk_photo_decode(GBytes *jpeg, GError **error)
{
    /* It may have come in a backup, so its size is known before it takes any memory. */
    const int side = llk_image_format_detect(jpeg).longer_side;
    g_autoptr(GdkTexture) texture =
        side > 0 && side <= LLK_PHOTO_LONG_SIDE ? gdk_texture_new_from_bytes(jpeg, NULL) : NULL;

    if (texture == NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("The stored copy of this photo is damaged."));
        return NULL;
    }

    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, gdk_texture_get_width(texture), gdk_texture_get_height(texture));

    gdk_texture_download(texture, cairo_image_surface_get_data(image),
                         (gsize)cairo_image_surface_get_stride(image));
    cairo_surface_mark_dirty(image);
    return image;
}

cairo_rectangle_int_t llk_photo_find_crop(cairo_surface_t *image, int centre)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const int side = MIN(width, height);

    return (cairo_rectangle_int_t){(width - side) * centre / LLK_CENTRE_END,
                                   (height - side) * centre / LLK_CENTRE_END, side, side};
}

void llk_photo_measure(cairo_surface_t *image, int centre, LlkLikeness *likeness)
{
    const cairo_rectangle_int_t crop = llk_photo_find_crop(image, centre);

    llk_likeness_measure(likeness, image, crop.x, crop.y, crop.width);
}

/* The crop at half its size. Each pixel is the mean of four, two channels at a time. */
static cairo_surface_t *halve(cairo_surface_t *image, cairo_rectangle_int_t crop)
{
    const int side = crop.width / 2;
    const gssize stride = cairo_image_surface_get_stride(image) / 4;
    const guint32 *from =
        (const guint32 *)cairo_image_surface_get_data(image) + crop.y * stride + crop.x;
    cairo_surface_t *half = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    guint32 *to = (guint32 *)cairo_image_surface_get_data(half);

    for (gssize y = 0; y < side; y++) {
        for (gssize x = 0; x < side; x++) {
            guint32 red_and_blue = 0x020002;
            guint32 green = 0x000200;

            for (int i = 0; i < 4; i++) {
                const guint32 pixel = from[(2 * y + i / 2) * stride + 2 * x + i % 2];

                red_and_blue += pixel & 0xff00ff;
                green += pixel & 0x00ff00;
            }
            *to++ = (red_and_blue >> 2 & 0xff00ff) | (green >> 2 & 0x00ff00);
        }
    }
    cairo_surface_mark_dirty(half);
    return half;
}

gboolean llk_photo_paint(LlkPhoto *self, cairo_t *cr, double width, double height, GError **error)
{
    cairo_surface_t *image = llk_photo_decode(self->jpeg, error);

    if (image == NULL)
        return FALSE;

    cairo_rectangle_int_t crop = llk_photo_find_crop(image, self->centre);
    const double side = fmax(fmax(width, height), 1);
    double density, density_down;

    /* Cairo's own way to shrink by much is slow, and a board may have 105 photos to paint. */
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, &density_down);
    while (crop.width > 2 * side * fmax(density, 1)) {
        cairo_surface_t *half = halve(image, crop);

        cairo_surface_destroy(image);
        image = half;
        crop = llk_photo_find_crop(half, 0);
    }

    cairo_save(cr);
    llk_paint_rounded(cr, 0, 0, width, height, LLK_PHOTO_CORNER * fmin(width, height));
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, side / crop.width, side / crop.width);
    cairo_set_source_surface(cr, image, -crop.x - crop.width / 2.0, -crop.y - crop.height / 2.0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
    return TRUE;
}

char *llk_photo_clean_name(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *name = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const gboolean is_blank = g_unichar_iscntrl(character) || g_unichar_isspace(character);

        g_string_append_unichar(name, is_blank ? ' ' : character);
    }
    return g_strstrip(g_string_free(name, FALSE));
}

LlkPhoto *llk_photo_find_named(const GPtrArray *photos, const char *name, LlkPhoto *except)
{
    g_autofree char *folded = fold(name);

    for (guint i = 0; i < photos->len; i++) {
        LlkPhoto *photo = photos->pdata[i];

        if (photo != except && strcmp(photo->folded_name, folded) == 0)
            return photo;
    }
    return NULL;
}

LlkPhoto *llk_photo_find_alike(const GPtrArray *photos, GBytes *jpeg, const LlkLikeness *likeness,
                               LlkPhoto *except)
{
    for (guint i = 0; i < photos->len; i++) {
        LlkPhoto *photo = photos->pdata[i];

        /* The bytes give away a copy of a photo that has since been re-centred. */
        if (photo != except &&
            (g_bytes_equal(photo->jpeg, jpeg) || llk_likeness_matches(likeness, &photo->glance)))
            return photo;
    }
    return NULL;
}

static void llk_photo_finalize(GObject *object)
{
    LlkPhoto *self = LLK_PHOTO(object);

    g_free(self->name);
    g_free(self->folded_name);
    g_bytes_unref(self->jpeg);
    G_OBJECT_CLASS(llk_photo_parent_class)->finalize(object);
}

static void llk_photo_class_init(LlkPhotoClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_photo_finalize;
}

static void llk_photo_init(LlkPhoto *self)
{
}

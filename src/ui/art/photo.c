#include "ui/art/photo.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <math.h>

#include "ui/art/image-format.h"

#include "ui/art/palette.h"

struct _LlkPhoto {
    GObject parent_instance;
    char *id;
    char *name;
    char *folded_name;
    GBytes *jpeg;
    LlkOriginal original;
    cairo_surface_t *close_look; /* made on first need */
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

LlkPhoto *llk_photo_new(const char *id, const char *name, GBytes *jpeg, int centre,
                        const LlkGlance *glance, const LlkOriginal *original)
{
    LlkPhoto *self = g_object_new(LLK_TYPE_PHOTO, NULL);

    self->id = g_strdup(id);
    self->name = g_strdup(name);
    self->folded_name = fold(name);
    self->jpeg = g_bytes_ref(jpeg);
    self->centre = CLAMP(centre, 0, LLK_CENTRE_END);
    self->glance = *glance;
    if (original != NULL)
        self->original = (LlkOriginal){g_bytes_ref(original->jpeg), original->crop};
    return self;
}

LlkPhoto *llk_photo_copy(LlkPhoto *self, const char *name, const GPtrArray *photos)
{
    g_autofree char *free_name = g_strdup(name);

    for (int number = 2; photos != NULL && llk_photo_find_named(photos, free_name, NULL) != NULL;
         number++) {
        g_free(free_name);
        free_name = g_strdup_printf("%s (%d)", name, number);
    }
    return llk_photo_new(self->id, free_name, self->jpeg, self->centre, &self->glance,
                         llk_photo_get_original(self));
}

const char *llk_photo_get_id(LlkPhoto *self)
{
    return self->id;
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

const LlkOriginal *llk_photo_get_original(LlkPhoto *self)
{
    return self->original.jpeg != NULL ? &self->original : NULL;
}

/* Empty for what is no JPEG, or too large a one: it may have come in a backup. */
static LlkImageFormat inspect(GBytes *jpeg)
{
    const LlkImageFormat format = llk_image_format_detect(jpeg);

    return g_strcmp0(format.name, "JPEG") == 0 &&
                   MAX(format.width, format.height) <= LLK_PHOTO_LONG_SIDE
               ? format
               : (LlkImageFormat){0};
}

static cairo_rectangle_int_t find_square(LlkPhoto *self, int width, int height)
{
    const int side = MIN(width, height);

    return (cairo_rectangle_int_t){(width - side) * self->centre / LLK_CENTRE_END,
                                   (height - side) * self->centre / LLK_CENTRE_END, side, side};
}

LlkOriginal llk_photo_as_original(LlkPhoto *self)
{
    const LlkImageFormat format = inspect(self->jpeg);
    const cairo_rectangle_int_t square = find_square(self, (int)format.width, (int)format.height);
    const double half = square.width / 2.0;

    return (LlkOriginal){self->jpeg, {square.x + half, square.y + half, square.width, 0xffffff}};
}

/* GTK reads JPEG by itself, where gdk-pixbuf may start a process for each image. */
cairo_surface_t *llk_photo_decode(GBytes *jpeg, GError **error)
{
    g_autoptr(GdkTexture) texture =
        inspect(jpeg).width > 0 ? gdk_texture_new_from_bytes(jpeg, NULL) : NULL;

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

    cairo_rectangle_int_t crop = find_square(self, cairo_image_surface_get_width(image),
                                             cairo_image_surface_get_height(image));
    const double side = fmax(fmax(width, height), 1);
    double density, density_down;

    /* Cairo's own way to shrink by much is slow, and a board may have 105 photos to paint. */
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, &density_down);
    while (crop.width > 2 * side * fmax(density, 1)) {
        cairo_surface_t *half = halve(image, crop);

        cairo_surface_destroy(image);
        image = half;
        crop = (cairo_rectangle_int_t){0, 0, crop.width / 2, crop.width / 2};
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

static cairo_surface_t *get_close_look(LlkPhoto *self)
{
    if (g_once_init_enter(&self->close_look)) {
        cairo_surface_t *look = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, LLK_CLOSE_LOOK_SIDE,
                                                           LLK_CLOSE_LOOK_SIDE);
        cairo_t *cr = cairo_create(look);

        llk_photo_paint(self, cr, LLK_CLOSE_LOOK_SIDE, LLK_CLOSE_LOOK_SIDE, NULL);
        cairo_destroy(cr);
        cairo_surface_flush(look);
        g_once_init_leave(&self->close_look, look);
    }
    return self->close_look;
}

static gboolean looks_like(LlkPhoto *self, const LlkLikeness *likeness, LlkPhoto *other)
{
    return llk_likeness_matches(likeness, &other->glance) &&
           (!likeness->is_card ||
            llk_likeness_holds_up_close(get_close_look(self), get_close_look(other)));
}

LlkPhoto *llk_photo_find_alike(const GPtrArray *photos, LlkPhoto *photo,
                               const LlkLikeness *likeness, LlkPhoto *except)
{
    for (guint i = 0; i < photos->len; i++) {
        LlkPhoto *other = photos->pdata[i];

        /* The id gives away a copy of a photo that has since been cropped anew. */
        if (other != except &&
            (g_str_equal(other->id, photo->id) || looks_like(photo, likeness, other)))
            return other;
    }
    return NULL;
}

static void llk_photo_finalize(GObject *object)
{
    LlkPhoto *self = LLK_PHOTO(object);

    g_free(self->id);
    g_free(self->name);
    g_free(self->folded_name);
    g_bytes_unref(self->jpeg);
    g_bytes_unref(self->original.jpeg);
    cairo_surface_destroy(self->close_look);
    G_OBJECT_CLASS(llk_photo_parent_class)->finalize(object);
}

static void llk_photo_class_init(LlkPhotoClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_photo_finalize;
}

static void llk_photo_init(LlkPhoto *self)
{
}

#include "ui/photos/ground.h"

#define WHITE 0xffffff
#define DARK 0x263040
#define MIDDLE 0x6f8fb0

/* In levels of 255. */
#define CLEAR_BELOW_ALPHA 32
#define SAME_COLOUR 10
#define LEAST_CONTRAST 60

/* Shares of the pixels. */
#define CLEAR_OF_CLIP_ART 0.002
#define PAPER_OF_BORDER 0.75
#define PAPER_OF_AREA 0.55
#define OUTLINE_THAT_MAY_FADE 0.15

#define N_BINS 4096

typedef struct {
    const guint8 *pixels;
    int width;
    int height;
    int stride;
    int channels;
} Image;

static const guint8 *pixel_at(const Image *image, int x, int y)
{
    return image->pixels + (gssize)CLAMP(y, 0, image->height - 1) * image->stride +
           (gssize)CLAMP(x, 0, image->width - 1) * image->channels;
}

static guint32 colour_at(const Image *image, int x, int y)
{
    const guint8 *pixel = pixel_at(image, x, y);

    return (guint32)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static gboolean is_clear(const Image *image, int x, int y)
{
    return image->channels == 4 && pixel_at(image, x, y)[3] < CLEAR_BELOW_ALPHA;
}

static int lightness_of(guint32 rgb)
{
    return (int)(30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xff) + 11 * (rgb & 0xff)) / 100;
}

/* Only where ink meets the ground does it need contrast: a white sheep with a black outline is
 * fine on white. Returns FALSE if the image is not on transparency. */
static gboolean choose_behind_ink(const Image *image, guint32 *colour)
{
    static const guint32 grounds[] = {WHITE, DARK, MIDDLE};
    int faded[G_N_ELEMENTS(grounds)] = {0};
    int outline = 0;
    int clear = 0;
    gsize best = 0;

    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (is_clear(image, x, y)) {
                clear++;
            } else if (is_clear(image, x - 1, y) || is_clear(image, x + 1, y) ||
                       is_clear(image, x, y - 1) || is_clear(image, x, y + 1)) {
                outline++;
                for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++)
                    faded[i] += ABS(lightness_of(colour_at(image, x, y)) -
                                    lightness_of(grounds[i])) < LEAST_CONTRAST;
            }
        }
    }
    for (gsize i = 1; i < G_N_ELEMENTS(grounds); i++) {
        if (faded[i] + OUTLINE_THAT_MAY_FADE * outline < faded[best])
            best = i;
    }
    *colour = grounds[best];
    return clear > CLEAR_OF_CLIP_ART * image->width * image->height;
}

/* From one pixel of a row to the next, among all or among those of the border. */
static int step_in_row(const Image *image, int y, gboolean only_border)
{
    return only_border && y > 0 && y < image->height - 1 ? MAX(image->width - 1, 1) : 1;
}

static gboolean is_same_colour(guint32 a, guint32 b)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > SAME_COLOUR)
            return FALSE;
    }
    return TRUE;
}

/* Returns the share of the pixels that have the commonest colour. */
static double find_paper(const Image *image, gboolean only_border, guint32 *paper)
{
    int counts[N_BINS] = {0};
    int leads[N_BINS] = {0};
    guint32 leaders[N_BINS] = {0};
    guint32 best = 0;
    int same = 0;
    int all = 0;

    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x += step_in_row(image, y, only_border)) {
            const guint32 rgb = colour_at(image, x, y);
            const guint32 bin = (rgb >> 12 & 0xf00) | (rgb >> 8 & 0xf0) | (rgb >> 4 & 0xf);

            /* A majority vote in each bin finds the paper's exact shade, so no seam shows. */
            if (leads[bin] == 0)
                leaders[bin] = rgb;
            leads[bin] += leaders[bin] == rgb ? 1 : -1;
            if (++counts[bin] > counts[best])
                best = bin;
        }
    }
    *paper = leaders[best];
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x += step_in_row(image, y, only_border), all++)
            same += is_same_colour(colour_at(image, x, y), *paper);
    }
    return (double)same / MAX(all, 1);
}

LlkGround llk_ground_find(const GdkPixbuf *pixbuf)
{
    const Image image = {gdk_pixbuf_read_pixels(pixbuf), gdk_pixbuf_get_width(pixbuf),
                         gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_rowstride(pixbuf),
                         gdk_pixbuf_get_n_channels(pixbuf)};
    guint32 colour;

    if (gdk_pixbuf_get_has_alpha(pixbuf) && choose_behind_ink(&image, &colour))
        return (LlkGround){colour, TRUE};
    if (find_paper(&image, FALSE, &colour) >= PAPER_OF_AREA)
        return (LlkGround){colour, TRUE};

    const gboolean has_plain_border = find_paper(&image, TRUE, &colour) >= PAPER_OF_BORDER;

    return (LlkGround){colour, has_plain_border};
}

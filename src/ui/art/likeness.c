#include "ui/art/likeness.h"

#include <math.h>

/* In levels of 255. The more a picture's parts differ, the more it can change and still be known
 * again. A plain picture has only its colour. */
#define MAX_DISTANCE 42
#define MAX_DISTANCE_OF_PLAIN 12
#define PLAIN_BELOW_CONTRAST 2.5
#define MAX_REMAINDER(contrast) (4 + 0.14 * (contrast))
/* One clear detail tells two pictures apart, as on cards that differ by a letter. */
#define MAX_DETAIL 48
#define MAX_CLOSE_DETAIL 72
#define MAX_GAIN 1.3
#define MIN_CORRELATION 0.9

/* The left, top and side of what each glance covers, in percent. */
static const int frames[LLK_N_NUDGES][3] = {
    {2, 2, 96}, {0, 0, 96}, {2, 0, 96}, {4, 0, 96},  {0, 2, 96}, {4, 2, 96},
    {0, 4, 96}, {2, 4, 96}, {4, 4, 96}, {0, 0, 100}, {4, 4, 92},
};

/* For each corner between pixels, each channel's sum over all that is above and to the left. */
typedef struct {
    int *values;
    int side;
} Sums;

static int *sums_at(Sums sums, int x, int y)
{
    return &sums.values[(gssize)3 * (y * (sums.side + 1) + x)];
}

static void add_up(Sums sums, cairo_surface_t *image)
{
    const guint8 *data = cairo_image_surface_get_data(image);
    const gssize stride = cairo_image_surface_get_stride(image);

    for (int y = 0; y < sums.side; y++) {
        const guint32 *pixels = (const guint32 *)(data + y * stride);
        int row[3] = {0};

        for (int x = 0; x < sums.side; x++) {
            for (int channel = 0; channel < 3; channel++) {
                row[channel] += (int)(pixels[x] >> (8 * channel) & 0xff);
                sums_at(sums, x + 1, y + 1)[channel] =
                    sums_at(sums, x + 1, y)[channel] + row[channel];
            }
        }
    }
}

static int find_edge(Sums sums, int start, int span, int cell)
{
    return (int)round(sums.side * (start + span * (double)cell / LLK_GLANCE_SIDE) / 100);
}

static void take_glance(Sums sums, const int *frame, LlkGlance *glance)
{
    for (int cell = 0; cell < LLK_GLANCE_SIDE * LLK_GLANCE_SIDE; cell++) {
        const int column = cell % LLK_GLANCE_SIDE;
        const int row = cell / LLK_GLANCE_SIDE;
        const int left = MIN(find_edge(sums, frame[0], frame[2], column), sums.side - 1);
        const int top = MIN(find_edge(sums, frame[1], frame[2], row), sums.side - 1);
        const int right = MAX(find_edge(sums, frame[0], frame[2], column + 1), left + 1);
        const int bottom = MAX(find_edge(sums, frame[1], frame[2], row + 1), top + 1);

        for (int channel = 0; channel < 3; channel++) {
            const int sum = sums_at(sums, right, bottom)[channel] -
                            sums_at(sums, left, bottom)[channel] -
                            sums_at(sums, right, top)[channel] + sums_at(sums, left, top)[channel];

            glance->values[3 * cell + channel] = (guint8)(sum / ((right - left) * (bottom - top)));
        }
    }
}

void llk_likeness_measure(LlkLikeness *self, cairo_surface_t *image)
{
    const int side = cairo_image_surface_get_width(image);
    g_autofree int *values = g_new0(int, (gsize)3 * (gsize)(side + 1) * (gsize)(side + 1));
    const Sums sums = {values, side};

    cairo_surface_flush(image);
    add_up(sums, image);
    for (int i = 0; i < LLK_N_NUDGES; i++)
        take_glance(sums, frames[i], &self->glances[i]);
}

/* Of the cells about each picture's mean colour. */
static double covariance_of(const LlkGlance *a, const LlkGlance *b)
{
    const double cells = LLK_GLANCE_SIDE * LLK_GLANCE_SIDE;
    double sums_a[3] = {0};
    double sums_b[3] = {0};
    double products = 0;

    for (gsize i = 0; i < LLK_GLANCE_BYTES; i++) {
        sums_a[i % 3] += a->values[i];
        sums_b[i % 3] += b->values[i];
        products += a->values[i] * b->values[i];
    }
    for (int channel = 0; channel < 3; channel++)
        products -= sums_a[channel] * sums_b[channel] / cells;
    return products / (3 * cells);
}

static double contrast_of(const LlkGlance *glance)
{
    return sqrt(fmax(covariance_of(glance, glance), 0));
}

static double distance_between(const LlkGlance *a, const LlkGlance *b)
{
    int squares = 0;

    for (gsize i = 0; i < LLK_GLANCE_BYTES; i++)
        squares += (a->values[i] - b->values[i]) * (a->values[i] - b->values[i]);
    return sqrt(squares / (double)LLK_GLANCE_BYTES);
}

/* Fits a change of brightness by least squares, and looks at what it leaves unexplained. */
static gboolean differs_only_in_light(const LlkGlance *from, const LlkGlance *to, double contrast)
{
    const double n = LLK_GLANCE_BYTES;
    double x = 0, y = 0, xx = 0, xy = 0, squares = 0;

    for (gsize i = 0; i < LLK_GLANCE_BYTES; i++) {
        x += from->values[i];
        y += to->values[i];
        xx += from->values[i] * from->values[i];
        xy += from->values[i] * to->values[i];
    }

    const double spread = xx - x * x / n;
    const double gain = spread < 1 ? 1 : CLAMP((xy - x * y / n) / spread, 1 / MAX_GAIN, MAX_GAIN);
    const double offset = (y - gain * x) / n;

    for (gsize i = 0; i < LLK_GLANCE_BYTES; i++) {
        const double miss = CLAMP(gain * from->values[i] + offset, 0, 255) - to->values[i];

        if (fabs(miss) > MAX_DETAIL)
            return FALSE;
        squares += miss * miss;
    }
    return sqrt(squares / n) <= MAX_REMAINDER(contrast);
}

static gboolean are_alike(const LlkGlance *a, const LlkGlance *b)
{
    const double distance = distance_between(a, b);

    if (distance > MAX_DISTANCE)
        return FALSE;

    const double contrast_a = contrast_of(a);
    const double contrast_b = contrast_of(b);
    const double contrast = fmin(contrast_a, contrast_b);
    const gboolean share_a_pattern =
        contrast >= PLAIN_BELOW_CONTRAST &&
        covariance_of(a, b) >= MIN_CORRELATION * contrast_a * contrast_b;

    /* Both ways, since brightening loses the highlights. */
    return (share_a_pattern || distance <= MAX_DISTANCE_OF_PLAIN) &&
           (differs_only_in_light(a, b, contrast) || differs_only_in_light(b, a, contrast));
}

gboolean llk_likeness_matches(const LlkLikeness *self, const LlkGlance *other)
{
    for (int i = 0; i < LLK_N_NUDGES; i++) {
        if (are_alike(&self->glances[i], other))
            return TRUE;
    }
    return FALSE;
}

gboolean llk_likeness_holds_up_close(cairo_surface_t *a, cairo_surface_t *b)
{
    const guint8 *first = cairo_image_surface_get_data(a);
    const guint8 *second = cairo_image_surface_get_data(b);

    for (int i = 0; i < 4 * LLK_CLOSE_LOOK_SIDE * LLK_CLOSE_LOOK_SIDE; i++) {
        if (ABS(first[i] - second[i]) > MAX_CLOSE_DETAIL)
            return FALSE;
    }
    return TRUE;
}

#include "ui/photos/likeness.h"

#include <math.h>

/* A glance's cell is a block of finer ones, and a nudge is one of those. */
#define BLOCK 3
#define FINE_SIDE (BLOCK * LLK_GLANCE_SIDE + 2)

/* In levels of 255. The more a picture's parts differ, the more it can change and still be known
 * again, so the first two grow with its contrast. A plain picture has only its colour. */
#define MAX_DISTANCE(contrast) MIN(12 + 0.8 * (contrast), 42)
#define MAX_REMAINDER(contrast) (4 + 0.14 * (contrast))
/* One clear detail tells two pictures apart, as on cards that differ by a letter. */
#define MAX_DETAIL 48
#define MAX_GAIN 1.3

typedef struct {
    int cells[FINE_SIDE][FINE_SIDE][3];
} FineGrid;

static void average_cell(cairo_surface_t *image, int x, int y, int width, int height, int *colour)
{
    const guint8 *data = cairo_image_surface_get_data(image);
    const gssize stride = cairo_image_surface_get_stride(image);

    for (int channel = 0; channel < 3; channel++) {
        int sum = 0;

        for (int row = y; row < y + height; row++) {
            const guint32 *pixels = (const guint32 *)(data + row * stride);

            for (int column = x; column < x + width; column++)
                sum += (int)(pixels[column] >> (8 * channel) & 0xff);
        }
        colour[channel] = sum / (width * height);
    }
}

static void gather(const FineGrid *fine, int left, int top, LlkGlance *glance)
{
    for (int i = 0; i < (int)LLK_GLANCE_BYTES; i++) {
        const int row = top + BLOCK * (i / 3 / LLK_GLANCE_SIDE);
        const int column = left + BLOCK * (i / 3 % LLK_GLANCE_SIDE);
        int sum = 0;

        for (int k = 0; k < BLOCK * BLOCK; k++)
            sum += fine->cells[row + k / BLOCK][column + k % BLOCK][i % 3];
        glance->values[i] = (guint8)(sum / (BLOCK * BLOCK));
    }
}

void llk_likeness_measure(LlkLikeness *self, cairo_surface_t *image, int x, int y, int side)
{
    g_autofree FineGrid *fine = g_new(FineGrid, 1);

    cairo_surface_flush(image);
    for (int row = 0; row < FINE_SIDE; row++) {
        for (int column = 0; column < FINE_SIDE; column++) {
            const int left = column * side / FINE_SIDE;
            const int top = row * side / FINE_SIDE;

            average_cell(image, x + left, y + top, MAX((column + 1) * side / FINE_SIDE - left, 1),
                         MAX((row + 1) * side / FINE_SIDE - top, 1), fine->cells[row][column]);
        }
    }
    for (int i = 0; i < LLK_N_NUDGES; i++)
        gather(fine, (i + 1) % 3, (i / 3 + 1) % 3, &self->glances[i]);
}

/* How far the cells lie from the picture's mean colour. */
static double contrast_of(const LlkGlance *glance)
{
    const double cells = LLK_GLANCE_SIDE * LLK_GLANCE_SIDE;
    double sums[3] = {0};
    double squares = 0;

    for (gsize i = 0; i < LLK_GLANCE_BYTES; i++) {
        sums[i % 3] += glance->values[i];
        squares += glance->values[i] * glance->values[i];
    }
    for (int channel = 0; channel < 3; channel++)
        squares -= sums[channel] * sums[channel] / cells;
    return sqrt(MAX(squares, 0) / (3 * cells));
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

gboolean llk_likeness_matches(const LlkLikeness *self, const LlkGlance *other)
{
    const double contrast = fmin(contrast_of(&self->glances[0]), contrast_of(other));

    for (int i = 0; i < LLK_N_NUDGES; i++) {
        const LlkGlance *glance = &self->glances[i];

        /* Both ways, since brightening loses the highlights. */
        if (distance_between(glance, other) <= MAX_DISTANCE(contrast) &&
            (differs_only_in_light(glance, other, contrast) ||
             differs_only_in_light(other, glance, contrast)))
            return TRUE;
    }
    return FALSE;
}

#include "ui/art/crop.h"

#include <math.h>

#include "ui/art/palette.h"

/* Fewer pixels than this would look soft on a tile. */
#define SHARP_SIDE 96
#define WHOLE_WITH_MARGIN 1.14

double llk_crop_filled_side(cairo_surface_t *image)
{
    return MIN(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

double llk_crop_closest_side(cairo_surface_t *image)
{
    return fmin(SHARP_SIDE, llk_crop_filled_side(image) / 2);
}

double llk_crop_whole_side(cairo_surface_t *image)
{
    return WHOLE_WITH_MARGIN *
           MAX(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

static double confine_middle(double middle, double side, int length)
{
    const double reach = fmin(side, length) / 2;

    return fmin(fmax(middle, reach), length - reach);
}

LlkCrop llk_crop_confine(LlkCrop crop, cairo_surface_t *image)
{
    crop.side = fmin(fmax(crop.side, llk_crop_closest_side(image)), llk_crop_whole_side(image));
    crop.x = confine_middle(crop.x, crop.side, cairo_image_surface_get_width(image));
    crop.y = confine_middle(crop.y, crop.side, cairo_image_surface_get_height(image));
    return crop;
}

void llk_crop_paint(LlkCrop crop, cairo_surface_t *image, cairo_t *cr, double side,
                    cairo_filter_t filter)
{
    cairo_save(cr);
    llk_paint_color(cr, crop.ground, 1);
    cairo_paint(cr);
    cairo_scale(cr, side / crop.side, side / crop.side);
    cairo_translate(cr, crop.side / 2 - crop.x, crop.side / 2 - crop.y);
    cairo_rectangle(cr, 0, 0, cairo_image_surface_get_width(image),
                    cairo_image_surface_get_height(image));
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    cairo_fill(cr);
    cairo_restore(cr);
}

#pragma once

#include "core/trait.h"
#include "ui/art/palette.h"

/* The matches in which a firecracker still pays, now and at the start. Zeros where no game is under
 * way: it is then lit, and shows no count. */
typedef struct {
    int left;
    int length;
} LlkFuse;

/* From here on the player is warned. */
#define LLK_SHORT_FUSE 3

static inline gboolean llk_fuse_is_spent(LlkFuse fuse)
{
    return fuse.length > 0 && fuse.left == 0;
}

/* Its icon, relative to the game's resources, such as "traits/ice.svg"; NULL for a plain tile. */
const char *llk_trait_get_picture(LlkTrait trait);
/* What stands for it where a tile is too small for a drawing. */
LlkColor llk_trait_get_color(LlkTrait trait);

/* Over a tile that fills a cell of this many pixels at the origin. A cloud covers its face, and
 * LLK_TRAIT_NONE paints nothing. */
void llk_paint_trait(cairo_t *cr, LlkTrait trait, LlkFuse fuse, double width, double height);

/* Where on such a cell the drawing of a padlock, a key or a firecracker is. */
graphene_rect_t llk_trait_get_box(LlkTrait trait, double width, double height);

/* Its icon, centred on a point. */
void llk_stamp_trait(cairo_t *cr, LlkTrait trait, double x, double y, double size);

/* The outline of a spark or a bang. */
void llk_trace_burst(cairo_t *cr, double x, double y, double outer, double inner, int points);

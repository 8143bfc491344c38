#pragma once

#include "core/path.h"
#include "ui/board/geometry.h"
#include "ui/board/tile-art.h"

/* What each effect looks like. A frame depends on the effect's `age` in milliseconds alone, so
 * nothing is kept between frames. */

#define LLK_LINE_DRAWN_MS 110
/* Short, because clicks already go to where the tiles will be. */
#define LLK_SLIDE_WAITS_MS 50
#define LLK_SLIDE_MS 190
#define LLK_MATCH_ENDS_MS 700
#define LLK_BEACON_MS 550

typedef struct {
    GtkWidget *widget;
    GtkSnapshot *snapshot;
    const LlkGeometry *geometry;
    LlkTileArt *art;
} LlkStage;

typedef struct {
    LlkCell faces[2]; /* of the pair's first and second */
    LlkPair pair;
    LlkPath path;
    int points; /* or 0 */
    int combo;
} LlkMatchEffect;

void llk_draw_match(const LlkStage *stage, const LlkMatchEffect *match, double age);
void llk_draw_hint(const LlkStage *stage, const LlkPath *hint, double age);
void llk_draw_blocked(const LlkStage *stage, const LlkPath *line, const LlkPosition *position);

/* 0 before `from`, 1 after `to`. */
static inline double llk_span(double age, double from, double to)
{
    return CLAMP((age - from) / (to - from), 0, 1);
}

void llk_draw_fleck(const LlkStage *stage, graphene_point_t at, double width, double height,
                    double degrees, GdkRGBA color);
/* Gold on a dark shadow, centred. */
void llk_draw_text(const LlkStage *stage, const char *text, graphene_point_t centre, double size,
                   double alpha);

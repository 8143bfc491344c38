#pragma once

#include "core/path.h"
#include "ui/board/geometry.h"
#include "ui/board/tile-art.h"

/* What each effect looks like. A frame depends on the effect's `age` in milliseconds alone, so
 * nothing is kept between frames. */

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

#pragma once

#include "core/move.h"
#include "ui/board/effect-frames.h"

/* What a match does to special tiles, drawn as the frames in effect-frames.h are. */

#define LLK_BREAKS_END_MS 1400
/* Any more go without a moment of their own. */
#define LLK_MAX_BREAKS 48

typedef enum {
    LLK_BREAK_ICE,
    LLK_BREAK_CLOUD,
    LLK_BREAK_PADLOCK,
    LLK_BREAK_KEY, /* one that opens nothing yet */
    LLK_BREAK_BANG,
    LLK_BREAK_FIZZLE,
} LlkBreakKind;

typedef struct {
    int count;
    struct LlkBreak {
        LlkBreakKind kind;
        LlkShift way; /* of its tile, as the board settles */
    } items[LLK_MAX_BREAKS];
    LlkSpot key; /* that flies to the padlocks */
    int points;  /* of a match with a bang, which shows them */
    int seconds;
} LlkBreaks;

/* What else a match brought, beside its outcome. */
typedef struct {
    int points;
    int combo; /* the run that it made, or 0 */
    int firecrackers;
    gboolean is_timed;
    gboolean ends_fuse;
} LlkMatchNews;

/* `after` is the position once it has settled. */
LlkBreaks llk_find_breaks(const LlkOutcome *outcome, const LlkPosition *after,
                          const LlkMatchNews *news);
void llk_draw_breaks(const LlkStage *stage, const LlkBreaks *breaks, double age);

/* Frames the tiles that would free a held one. `spots` is an array of LlkSpot. */
void llk_draw_freers(const LlkStage *stage, const GArray *spots, double age);

#pragma once

#include "core/position.h"

typedef struct {
    LlkSpot from;
    LlkSpot to;
} LlkShift;

/* The tiles that changed place, each once. */
typedef struct {
    int count;
    LlkShift items[LLK_MAX_CELLS];
} LlkShifts;

typedef enum {
    LLK_ROWS,
    LLK_COLUMNS,
} LlkAxis;

/* Cells `low` to `high` of a row or column, which pack towards its left or top, or away. */
typedef struct {
    int low;
    int high;
    gboolean to_start;
} LlkStretch;

/* The name in board files and on the command line. Parsing ignores letter case. */
const char *llk_slide_name(LlkSlide slide);
gboolean llk_slide_parse(const char *name, LlkSlide *slide);

/* Settles a position by its slide rule. `shifts` may be NULL. */
void llk_slide_settle(LlkPosition *position, LlkShifts *shifts);

/* How the rule packs one row or column, stones aside. Returns the number of stretches. */
int llk_slide_stretches(const LlkPosition *position, LlkAxis axis, int line,
                        LlkStretch stretches[2]);

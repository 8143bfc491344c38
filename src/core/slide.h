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

/* The name in board files and on the command line. Parsing ignores letter case. */
const char *llk_slide_name(LlkSlide slide);
gboolean llk_slide_parse(const char *name, LlkSlide *slide);

/* Settles a position by its slide rule. `shifts` may be NULL. */
void llk_slide_settle(LlkPosition *position, LlkShifts *shifts);

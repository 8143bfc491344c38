#pragma once

#include "core/position.h"

/* Free Play's shapes, which stretch to any size. */
typedef enum {
    LLK_SHAPE_RECTANGLE,
    LLK_SHAPE_OVAL,
    LLK_SHAPE_DIAMOND,
    LLK_SHAPE_HEART,
    LLK_SHAPE_CROSS,
    LLK_SHAPE_FRAME,
    LLK_SHAPE_PILLARS,
} LlkShape;

#define LLK_N_SHAPES (LLK_SHAPE_PILLARS + 1)
#define LLK_MIN_SHAPE_SIDE 2

/* As stored, indexed by LlkShape and NULL-terminated. */
extern const char *const llk_shape_names[LLK_N_SHAPES + 1];

/* A board as Free Play's options, or a race's, describe it. */
typedef struct {
    int rows;
    int columns;
    LlkShape shape;
    int types;
    LlkSlide slide;
    int time_limit;
} LlkFreeChoice;

/* Draws the choice, and returns the most types that it holds. */
int llk_free_choice_draw(const LlkFreeChoice *choice, LlkPosition *layout);

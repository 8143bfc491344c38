#include "ui/board/turning.h"

LlkSpot llk_turn_spot(LlkSpot spot, int rows)
{
    return (LlkSpot){spot.column, rows + 1 - spot.row};
}

LlkSpot llk_turn_spot_back(LlkSpot spot, int rows)
{
    return (LlkSpot){rows + 1 - spot.column, spot.row};
}

LlkSlide llk_turn_slide(LlkSlide slide)
{
    static const LlkSlide turned[LLK_N_SLIDES] = {
        [LLK_SLIDE_NONE] = LLK_SLIDE_NONE,
        [LLK_SLIDE_DOWN] = LLK_SLIDE_LEFT,
        [LLK_SLIDE_LEFT] = LLK_SLIDE_UP,
        [LLK_SLIDE_UP] = LLK_SLIDE_RIGHT,
        [LLK_SLIDE_RIGHT] = LLK_SLIDE_DOWN,
        [LLK_SLIDE_APART_VERTICAL] = LLK_SLIDE_APART_HORIZONTAL,
        [LLK_SLIDE_APART_HORIZONTAL] = LLK_SLIDE_APART_VERTICAL,
        [LLK_SLIDE_TOGETHER_VERTICAL] = LLK_SLIDE_TOGETHER_HORIZONTAL,
        [LLK_SLIDE_TOGETHER_HORIZONTAL] = LLK_SLIDE_TOGETHER_VERTICAL,
        [LLK_SLIDE_SHEAR_HORIZONTAL] = LLK_SLIDE_SHEAR_VERTICAL,
        [LLK_SLIDE_SHEAR_VERTICAL] = LLK_SLIDE_SHEAR_HORIZONTAL,
        [LLK_SLIDE_OUTWARD] = LLK_SLIDE_OUTWARD,
        [LLK_SLIDE_INWARD] = LLK_SLIDE_INWARD,
    };

    return turned[slide];
}

void llk_turn_position(LlkPosition *position)
{
    const LlkPosition upright = *position;

    llk_position_init(position, upright.columns, upright.rows, llk_turn_slide(upright.slide),
                      LLK_CELL_EMPTY);
    for (int i = 0; i < llk_position_size(&upright); i++) {
        const LlkSpot spot = llk_position_spot(&upright, i);

        llk_position_copy_cell(position, llk_turn_spot(spot, upright.rows), &upright, spot);
    }
}

void llk_turn_path(LlkPath *path, int rows)
{
    for (int i = 0; i < path->n_points; i++)
        path->points[i] = llk_turn_spot(path->points[i], rows);
}

void llk_turn_outcome(LlkOutcome *outcome, int rows)
{
    outcome->pair.first = llk_turn_spot(outcome->pair.first, rows);
    outcome->pair.second = llk_turn_spot(outcome->pair.second, rows);
    llk_turn_path(&outcome->path, rows);
    for (int i = 0; i < outcome->freed.count; i++)
        outcome->freed.items[i].spot = llk_turn_spot(outcome->freed.items[i].spot, rows);
    for (int i = 0; i < outcome->shifts.count; i++) {
        LlkShift *shift = &outcome->shifts.items[i];

        *shift = (LlkShift){llk_turn_spot(shift->from, rows), llk_turn_spot(shift->to, rows)};
    }
}

#include "core/slide.h"

/* Where a line's tiles go. Its start is the top of a column or the left of a row. */
typedef enum {
    PACK_NOTHING,
    PACK_TO_START,
    PACK_TO_END,
    PACK_APART,
    PACK_TOGETHER,
    PACK_FIRST_LINES_TO_START,
    PACK_FIRST_LINES_TO_END,
} Packing;

static const struct {
    const char *name;
    Packing columns;
    Packing rows;
} rules[LLK_N_SLIDES] = {
    [LLK_SLIDE_NONE] = {"none", PACK_NOTHING, PACK_NOTHING},
    [LLK_SLIDE_DOWN] = {"down", PACK_TO_END, PACK_NOTHING},
    [LLK_SLIDE_UP] = {"up", PACK_TO_START, PACK_NOTHING},
    [LLK_SLIDE_LEFT] = {"left", PACK_NOTHING, PACK_TO_START},
    [LLK_SLIDE_RIGHT] = {"right", PACK_NOTHING, PACK_TO_END},
    [LLK_SLIDE_APART_VERTICAL] = {"apart-vertical", PACK_APART, PACK_NOTHING},
    [LLK_SLIDE_TOGETHER_VERTICAL] = {"together-vertical", PACK_TOGETHER, PACK_NOTHING},
    [LLK_SLIDE_APART_HORIZONTAL] = {"apart-horizontal", PACK_NOTHING, PACK_APART},
    [LLK_SLIDE_TOGETHER_HORIZONTAL] = {"together-horizontal", PACK_NOTHING, PACK_TOGETHER},
    [LLK_SLIDE_SHEAR_HORIZONTAL] = {"shear-horizontal", PACK_NOTHING, PACK_FIRST_LINES_TO_START},
    [LLK_SLIDE_SHEAR_VERTICAL] = {"shear-vertical", PACK_FIRST_LINES_TO_END, PACK_NOTHING},
    [LLK_SLIDE_OUTWARD] = {"outward", PACK_APART, PACK_APART},
    [LLK_SLIDE_INWARD] = {"inward", PACK_TOGETHER, PACK_TOGETHER},
};

typedef struct {
    LlkPosition *position;
    /* Where each cell's tile started, or NULL when nobody asks. */
    LlkSpot (*origins)[LLK_MAX_SIDE + 2];
    gboolean vertical;
    gboolean moved;
} Settling;

const char *llk_slide_name(LlkSlide slide)
{
    g_return_val_if_fail(slide < LLK_N_SLIDES, NULL);

    return rules[slide].name;
}

gboolean llk_slide_parse(const char *name, LlkSlide *slide)
{
    for (LlkSlide candidate = 0; candidate < LLK_N_SLIDES; candidate++) {
        if (g_ascii_strcasecmp(name, rules[candidate].name) == 0) {
            *slide = candidate;
            return TRUE;
        }
    }
    return FALSE;
}

static LlkSpot spot_on_line(const Settling *settling, int line, int place)
{
    return settling->vertical ? (LlkSpot){place, line} : (LlkSpot){line, place};
}

static void pack(Settling *settling, int line, int low, int high, gboolean to_start)
{
    LlkPosition *position = settling->position;
    const int step = to_start ? 1 : -1;
    int vacancy = to_start ? low : high;

    for (int place = vacancy; place >= low && place <= high; place += step) {
        const LlkSpot from = spot_on_line(settling, line, place);
        const LlkCell cell = position->cells[from.row][from.column];

        if (cell == LLK_CELL_EMPTY)
            continue;
        if (cell == LLK_CELL_STONE) {
            vacancy = place;
        } else if (vacancy != place) {
            const LlkSpot to = spot_on_line(settling, line, vacancy);

            position->cells[to.row][to.column] = cell;
            position->cells[from.row][from.column] = LLK_CELL_EMPTY;
            position->traits[to.row][to.column] = position->traits[from.row][from.column];
            position->traits[from.row][from.column] = LLK_TRAIT_NONE;
            if (settling->origins != NULL)
                settling->origins[to.row][to.column] = settling->origins[from.row][from.column];
            settling->moved = TRUE;
        }
        vacancy += step;
    }
}

int llk_slide_stretches(const LlkPosition *position, LlkAxis axis, int line,
                        LlkStretch stretches[2])
{
    const gboolean vertical = axis == LLK_COLUMNS;
    const Packing packing = vertical ? rules[position->slide].columns : rules[position->slide].rows;
    const int lines = vertical ? position->columns : position->rows;
    const int length = vertical ? position->rows : position->columns;
    const int half = (length + 1) / 2;
    const gboolean is_first = line <= (lines + 1) / 2;

    switch (packing) {
    case PACK_NOTHING:
        break;
    case PACK_TO_START:
    case PACK_TO_END:
        stretches[0] = (LlkStretch){1, length, packing == PACK_TO_START};
        return 1;
    case PACK_APART:
    case PACK_TOGETHER:
        stretches[0] = (LlkStretch){1, half, packing == PACK_APART};
        stretches[1] = (LlkStretch){half + 1, length, packing != PACK_APART};
        return half < length ? 2 : 1;
    case PACK_FIRST_LINES_TO_START:
    case PACK_FIRST_LINES_TO_END:
        stretches[0] = (LlkStretch){1, length, is_first == (packing == PACK_FIRST_LINES_TO_START)};
        return 1;
    }
    return 0;
}

static void pack_lines(Settling *settling, LlkAxis axis)
{
    const int lines = axis == LLK_COLUMNS ? settling->position->columns : settling->position->rows;

    settling->vertical = axis == LLK_COLUMNS;
    for (int line = 1; line <= lines; line++) {
        LlkStretch stretches[2];
        const int count = llk_slide_stretches(settling->position, axis, line, stretches);

        for (int i = 0; i < count; i++)
            pack(settling, line, stretches[i].low, stretches[i].high, stretches[i].to_start);
    }
}

static void settle(Settling *settling)
{
    do {
        pack_lines(settling, LLK_COLUMNS);
        settling->moved = FALSE;
        pack_lines(settling, LLK_ROWS);
    } while (settling->moved);
}

static void settle_and_list_shifts(LlkPosition *position, LlkShifts *shifts)
{
    LlkSpot origins[LLK_MAX_SIDE + 2][LLK_MAX_SIDE + 2] = {0};

    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            origins[row][column] = (LlkSpot){row, column};

    settle(&(Settling){.position = position, .origins = origins});

    shifts->count = 0;
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot to = llk_position_spot(position, i);
        const LlkSpot from = origins[to.row][to.column];

        if (llk_cell_is_tile(llk_position_get(position, to)) && !llk_spot_equal(from, to))
            shifts->items[shifts->count++] = (LlkShift){from, to};
    }
}

void llk_slide_settle(LlkPosition *position, LlkShifts *shifts)
{
    g_return_if_fail(position->slide < LLK_N_SLIDES);

    if (shifts != NULL && position->slide == LLK_SLIDE_NONE)
        shifts->count = 0;
    else if (shifts != NULL)
        settle_and_list_shifts(position, shifts);
    else
        settle(&(Settling){.position = position});
}

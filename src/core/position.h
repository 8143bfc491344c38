#pragma once

#include "core/trait.h"

#define LLK_MAX_SIDE 40
#define LLK_MAX_CELLS (LLK_MAX_SIDE * LLK_MAX_SIDE)
#define LLK_N_TYPES 105

/* A tile's type, 1 to LLK_N_TYPES, or one of the values below. */
typedef guint8 LlkCell;

enum {
    LLK_CELL_EMPTY = 0,
    LLK_CELL_UNDEALT = 254,
    LLK_CELL_STONE = 255,
};

typedef enum {
    LLK_SLIDE_NONE,
    LLK_SLIDE_DOWN,
    LLK_SLIDE_UP,
    LLK_SLIDE_LEFT,
    LLK_SLIDE_RIGHT,
    LLK_SLIDE_APART_VERTICAL,
    LLK_SLIDE_TOGETHER_VERTICAL,
    LLK_SLIDE_APART_HORIZONTAL,
    LLK_SLIDE_TOGETHER_HORIZONTAL,
    LLK_SLIDE_SHEAR_HORIZONTAL,
    LLK_SLIDE_SHEAR_VERTICAL,
    LLK_SLIDE_OUTWARD,
    LLK_SLIDE_INWARD,
} LlkSlide;

#define LLK_N_SLIDES (LLK_SLIDE_INWARD + 1)

/* Counted from 1 at the top left. Row and column 0 and the ones past the last are the margin. */
typedef struct {
    int row;
    int column;
} LlkSpot;

typedef struct {
    LlkSpot first;
    LlkSpot second;
} LlkPair;

/* A plain value: copy it by assignment. Cells outside the board are always empty, and only a tile
 * has a trait.
 * A layout is a position whose tiles are all LLK_CELL_UNDEALT. */
typedef struct {
    int rows;
    int columns;
    LlkSlide slide;
    LlkCell cells[LLK_MAX_SIDE + 2][LLK_MAX_SIDE + 2];
    guint8 traits[LLK_MAX_SIDE + 2][LLK_MAX_SIDE + 2]; /* of LlkTrait */
} LlkPosition;

static inline gboolean llk_cell_is_tile(LlkCell cell)
{
    return cell != LLK_CELL_EMPTY && cell != LLK_CELL_STONE;
}

static inline gboolean llk_spot_equal(LlkSpot a, LlkSpot b)
{
    return a.row == b.row && a.column == b.column;
}

static inline int llk_spot_distance(LlkSpot a, LlkSpot b)
{
    return ABS(a.row - b.row) + ABS(a.column - b.column);
}

#define LLK_N_NEIGHBOURS 4

/* The neighbour on one of the four sides, counted from 0. */
static inline LlkSpot llk_spot_beside(LlkSpot spot, int side)
{
    return (LlkSpot){spot.row + (side == 0) - (side == 1), spot.column + (side == 2) - (side == 3)};
}

static inline gboolean llk_pair_has(LlkPair pair, LlkSpot spot)
{
    return llk_spot_equal(pair.first, spot) || llk_spot_equal(pair.second, spot);
}

static inline gboolean llk_position_contains(const LlkPosition *position, LlkSpot spot)
{
    return spot.row >= 1 && spot.row <= position->rows && spot.column >= 1 &&
           spot.column <= position->columns;
}

/* Anything off the board reads as empty. */
static inline LlkCell llk_position_get(const LlkPosition *position, LlkSpot spot)
{
    return llk_position_contains(position, spot) ? position->cells[spot.row][spot.column]
                                                 : LLK_CELL_EMPTY;
}

static inline LlkTrait llk_position_get_trait(const LlkPosition *position, LlkSpot spot)
{
    return llk_position_contains(position, spot) ? position->traits[spot.row][spot.column]
                                                 : LLK_TRAIT_NONE;
}

static inline gboolean llk_position_is_held(const LlkPosition *position, LlkSpot spot)
{
    return llk_trait_holds(llk_position_get_trait(position, spot));
}

/* Cells in reading order: for (int i = 0; i < llk_position_size(p); i++) llk_position_spot(p, i) */
static inline int llk_position_size(const LlkPosition *position)
{
    return position->rows * position->columns;
}

static inline LlkSpot llk_position_spot(const LlkPosition *position, int index)
{
    return (LlkSpot){index / position->columns + 1, index % position->columns + 1};
}

static inline int llk_position_index(const LlkPosition *position, LlkSpot spot)
{
    return (spot.row - 1) * position->columns + spot.column - 1;
}

void llk_position_init(LlkPosition *position, int rows, int columns, LlkSlide slide, LlkCell fill);
/* A tile that is given another type keeps its trait. */
void llk_position_set(LlkPosition *position, LlkSpot spot, LlkCell cell);
/* Does nothing where there is no tile. */
void llk_position_set_trait(LlkPosition *position, LlkSpot spot, LlkTrait trait);
/* The cell with its trait. */
void llk_position_copy_cell(LlkPosition *to, LlkSpot to_spot, const LlkPosition *from,
                            LlkSpot from_spot);
void llk_position_drop_traits(LlkPosition *position);
gboolean llk_position_equal(const LlkPosition *a, const LlkPosition *b);
int llk_position_count(const LlkPosition *position, LlkCell cell);
int llk_position_count_tiles(const LlkPosition *position);
int llk_position_count_types(const LlkPosition *position);
int llk_position_count_trait(const LlkPosition *position, LlkTrait trait);
gboolean llk_position_has_traits(const LlkPosition *position);
/* Padlocks that nothing can open. */
gboolean llk_position_lacks_key(const LlkPosition *position);
gboolean llk_position_is_layout(const LlkPosition *position);
/* The same tiles among the same stones, wherever the tiles lie. The traits are on the same cells,
 * or `b` has none. */
gboolean llk_position_is_rearrangement(const LlkPosition *a, const LlkPosition *b);

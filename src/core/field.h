#pragma once

#include "core/slide.h"

/* A position in the form that searches want: bit masks to find lines in, and tiles that keep
 * their identity as they slide. Private to the engine. */

#define LLK_FIELD_SIDE (LLK_MAX_SIDE + 2)

/* Tiles are numbered from 0, in the reading order of the position that the field was made from. */
typedef guint16 LlkTile;

#define LLK_NO_TILE G_MAXUINT16

typedef struct {
    LlkTile first;
    LlkTile second;
} LlkMatch;

typedef struct {
    int count;
    LlkMatch matches[LLK_MAX_CELLS / 2];
} LlkPlan;

/* The row and the column, indexed by LlkAxis. A removed tile keeps its last place. */
typedef struct {
    guint8 line[2];
} LlkPlace;

/* Where tiles were before they moved or were removed, oldest first. For a tile that was freed, the
 * place has row 0, and its old trait as the column. */
typedef struct {
    int length;
    struct LlkFootprint {
        LlkTile tile;
        LlkPlace place;
    } * prints;
} LlkTrail;

/* Masks are indexed by axis and line: a row has a bit for each column, and the other way round. */
typedef struct {
    int lines[2];
    LlkSlide slide;
    LlkTile n_tiles;
    int n_left;
    int n_held;
    guint64 taken[2][LLK_FIELD_SIDE];
    guint64 stones[2][LLK_FIELD_SIDE];
    guint64 pulled_to_start[2][LLK_FIELD_SIDE];
    guint64 pulled_to_end[2][LLK_FIELD_SIDE];
    LlkTile tile_at[LLK_FIELD_SIDE][LLK_FIELD_SIDE];
    LlkCell type_at[LLK_FIELD_SIDE][LLK_FIELD_SIDE]; /* 0 where no tile can be matched */
    LlkPlace place[LLK_MAX_CELLS];
    LlkCell type[LLK_MAX_CELLS];
    guint8 trait[LLK_MAX_CELLS]; /* of LlkTrait */
    guint8 is_removed[LLK_MAX_CELLS];
} LlkField;

static inline guint64 llk_bit(int index)
{
    return G_GUINT64_CONSTANT(1) << (index & 63);
}

static inline int llk_lowest_bit(guint64 bits)
{
    return __builtin_ctzll(bits);
}

static inline LlkSpot llk_field_spot(const LlkField *field, LlkTile tile)
{
    return (LlkSpot){field->place[tile].line[LLK_ROWS], field->place[tile].line[LLK_COLUMNS]};
}

static inline gboolean llk_field_is_held(const LlkField *field, LlkTile tile)
{
    return llk_trait_holds(field->trait[tile]);
}

static inline gboolean llk_field_are_neighbours(const LlkField *field, LlkTile a, LlkTile b)
{
    return llk_spot_distance(llk_field_spot(field, a), llk_field_spot(field, b)) == 1;
}

/* Any spot may be passed. */
static inline gboolean llk_field_has_tile(const LlkField *field, LlkSpot spot)
{
    return spot.row > 0 && spot.row <= LLK_MAX_SIDE && spot.column > 0 &&
           spot.column <= LLK_MAX_SIDE &&
           (field->taken[LLK_ROWS][spot.row] & ~field->stones[LLK_ROWS][spot.row] &
            llk_bit(spot.column)) != 0;
}

static inline LlkTile llk_match_other(LlkMatch match, LlkTile tile)
{
    return match.first == tile ? match.second : match.first;
}

static inline void llk_plan_add(LlkPlan *plan, LlkMatch match)
{
    plan->matches[plan->count++] = match;
}

/* The cell `at` and the empty cells that run on from it both ways, as far as the margins. */
static inline guint64 llk_field_run(const LlkField *field, LlkAxis axis, int line, int at)
{
    const guint64 taken = field->taken[axis][line];
    const guint64 cell = llk_bit(at);
    const guint64 after = (taken | llk_bit(field->lines[!axis] + 2)) & -(cell << 1);
    const guint64 before = (taken & (cell - 1)) << 1 | 1;

    return (after & -after) - llk_bit(63 - __builtin_clzll(before));
}

/* A place with its runs, where the first piece of a line from it can end. */
typedef struct {
    LlkPlace place;
    guint64 runs[2];
} LlkOutlook;

static inline LlkOutlook llk_field_outlook(const LlkField *field, LlkPlace place)
{
    const int row = place.line[LLK_ROWS];
    const int column = place.line[LLK_COLUMNS];

    return (LlkOutlook){place,
                        {llk_field_run(field, LLK_ROWS, row, column),
                         llk_field_run(field, LLK_COLUMNS, column, row)}};
}

/* Whether a line leaves both places along `axis` and crosses over in one piece. */
static inline gboolean llk_field_bridges(const LlkField *field, LlkAxis axis, const LlkOutlook *a,
                                         const LlkOutlook *b)
{
    guint64 lanes = a->runs[axis] & b->runs[axis];

    if (lanes == 0 || a->place.line[axis] == b->place.line[axis])
        return FALSE;

    const guint64 between = llk_bit(MAX(a->place.line[axis], b->place.line[axis])) -
                            llk_bit(MIN(a->place.line[axis], b->place.line[axis]) + 1);

    for (; lanes != 0; lanes &= lanes - 1)
        if ((field->taken[!axis][llk_lowest_bit(lanes)] & between) == 0)
            return TRUE;
    return FALSE;
}

static inline gboolean llk_field_outlooks_meet(const LlkField *field, const LlkOutlook *a,
                                               const LlkOutlook *b)
{
    return llk_field_bridges(field, LLK_ROWS, a, b) || llk_field_bridges(field, LLK_COLUMNS, a, b);
}

static inline gboolean llk_field_joins(const LlkField *field, LlkPlace a, LlkPlace b)
{
    const LlkOutlook from = llk_field_outlook(field, a);
    const LlkOutlook to = llk_field_outlook(field, b);

    return llk_field_outlooks_meet(field, &from, &to);
}

/* Whether neither tile is held, and a line joins their places. Types are not compared. */
static inline gboolean llk_field_connects(const LlkField *field, LlkTile a, LlkTile b)
{
    return !llk_field_is_held(field, a) && !llk_field_is_held(field, b) &&
           llk_field_joins(field, field->place[a], field->place[b]);
}

void llk_field_init(LlkField *field, const LlkPosition *position);
void llk_field_to_position(const LlkField *field, LlkPosition *position);

/* Lists the tiles of any type that `tile` connects with, in reading order. */
int llk_field_reach(const LlkField *field, LlkTile tile, LlkTile reached[LLK_MAX_CELLS]);

/* For a tile that is on the field. */
void llk_field_set_type(LlkField *field, LlkTile tile, LlkCell type);

/* Whether another tile would slide into its cell. */
gboolean llk_field_holds_back(const LlkField *field, LlkTile tile);

/* Take a tile off, or put it on an empty cell, without settling. */
void llk_field_lift(LlkField *field, LlkTile tile);
void llk_field_put(LlkField *field, LlkTile tile, LlkPlace place);
void llk_field_settle(LlkField *field);

/* Frees the tiles that the removal of this one frees. It has been lifted. `trail` may be NULL. */
void llk_field_free_after(LlkField *field, LlkTile tile, LlkTrail *trail);

/* Removes two tiles from a settled field and settles it. `trail` may be NULL. */
void llk_field_play(LlkField *field, LlkMatch match, LlkTrail *trail);

/* A trail with room for a whole game. Rewinding undoes what was played since it had `length`. */
LlkTrail llk_field_new_trail(const LlkField *field);
void llk_field_rewind(LlkField *field, LlkTrail *trail, int length);

/* A new array of LlkPair: where the tiles stand when the matches are played in turn. */
GArray *llk_field_spell_out(const LlkField *field, const LlkPlan *plan);

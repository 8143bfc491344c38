#pragma once

#include "core/slide.h"

/* A position in the form that searches want: bit masks to find lines in, and tiles that keep
 * their identity as they slide. Private to the engine. */

#define LLK_FIELD_SIDE (LLK_MAX_SIDE + 2)

/* Tiles are numbered from 0, in the reading order of the position that the field was made from. */
typedef guint16 LlkTile;

typedef struct {
    LlkTile first;
    LlkTile second;
} LlkMatch;

/* The row and the column, indexed by LlkAxis. A removed tile keeps its last place. */
typedef struct {
    guint8 line[2];
} LlkPlace;

/* Where tiles were before they moved or were removed, oldest first. */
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
    int n_tiles;
    int n_left;
    guint64 taken[2][LLK_FIELD_SIDE];
    guint64 stones[2][LLK_FIELD_SIDE];
    guint64 pulled_to_start[2][LLK_FIELD_SIDE];
    guint64 pulled_to_end[2][LLK_FIELD_SIDE];
    LlkTile tile_at[LLK_FIELD_SIDE][LLK_FIELD_SIDE];
    LlkPlace place[LLK_MAX_CELLS];
    LlkCell type[LLK_MAX_CELLS];
    guint8 is_removed[LLK_MAX_CELLS];
} LlkField;

static inline guint64 llk_bit(int index)
{
    return G_GUINT64_CONSTANT(1) << index;
}

static inline int llk_lowest_bit(guint64 bits)
{
    return __builtin_ctzll(bits);
}

static inline LlkSpot llk_field_spot(const LlkField *field, LlkTile tile)
{
    return (LlkSpot){field->place[tile].line[LLK_ROWS], field->place[tile].line[LLK_COLUMNS]};
}

static inline LlkMatch llk_field_match_at(const LlkField *field, LlkPair pair)
{
    return (LlkMatch){field->tile_at[pair.first.row][pair.first.column],
                      field->tile_at[pair.second.row][pair.second.column]};
}

/* The cell `at` and the empty cells that run on from it both ways, as far as the margins. */
static inline guint64 llk_field_run(const LlkField *field, LlkAxis axis, int line, int at)
{
    const guint64 taken = field->taken[axis][line];
    const guint64 after = (taken | llk_bit(field->lines[!axis] + 2)) & ~(llk_bit(at + 1) - 1);
    const guint64 before = (taken & (llk_bit(at) - 1)) << 1 | 1;

    return (after & -after) - llk_bit(63 - __builtin_clzll(before));
}

/* Whether a line leaves both places along `axis` and crosses over in one piece. */
static inline gboolean llk_field_bridges(const LlkField *field, LlkAxis axis, LlkPlace a,
                                         LlkPlace b)
{
    const int low = MIN(a.line[axis], b.line[axis]);
    const int high = MAX(a.line[axis], b.line[axis]);

    if (low == high)
        return FALSE;

    const guint64 between = llk_bit(high) - llk_bit(low + 1);
    guint64 lanes = llk_field_run(field, axis, a.line[axis], a.line[!axis]) &
                    llk_field_run(field, axis, b.line[axis], b.line[!axis]);

    for (; lanes != 0; lanes &= lanes - 1)
        if ((field->taken[!axis][llk_lowest_bit(lanes)] & between) == 0)
            return TRUE;
    return FALSE;
}

/* Whether a line joins the places of two tiles. Types are not compared. */
static inline gboolean llk_field_connects(const LlkField *field, LlkTile a, LlkTile b)
{
    return llk_field_bridges(field, LLK_ROWS, field->place[a], field->place[b]) ||
           llk_field_bridges(field, LLK_COLUMNS, field->place[a], field->place[b]);
}

void llk_field_init(LlkField *field, const LlkPosition *position);
void llk_field_to_position(const LlkField *field, LlkPosition *position);

/* Lists the tiles of any type that a line from `tile` reaches, in reading order. */
int llk_field_reach(const LlkField *field, LlkTile tile, LlkTile reached[LLK_MAX_CELLS]);

/* Take a tile off, or put it on an empty cell, without settling. */
void llk_field_lift(LlkField *field, LlkTile tile);
void llk_field_put(LlkField *field, LlkTile tile, LlkPlace place);
void llk_field_settle(LlkField *field);

/* Removes two tiles from a settled field and settles it. `trail` may be NULL. */
void llk_field_play(LlkField *field, LlkMatch match, LlkTrail *trail);

/* A trail with room for a whole game. Rewinding undoes what was played since it had `length`. */
LlkTrail llk_field_new_trail(const LlkField *field);
void llk_field_rewind(LlkField *field, LlkTrail *trail, int length);

/* A new array of LlkPair: where the tiles stand when the matches are played in turn. */
GArray *llk_field_spell_out(const LlkField *field, const LlkMatch *matches, int count);

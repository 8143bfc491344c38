#include "core/path.h"

static LlkSpot step_towards(LlkSpot from, LlkSpot to)
{
    return (LlkSpot){from.row + (to.row > from.row) - (to.row < from.row),
                     from.column + (to.column > from.column) - (to.column < from.column)};
}

/* Every line of at most two turns has its middle piece in some row or column: its lane. Lanes
 * number the rows first, then the columns, margins included. Returns FALSE for a lane whose line
 * would double back on itself or repeat the straight one. */
static gboolean line_in_lane(const LlkPosition *position, LlkPair pair, int lane, LlkPath *line)
{
    const LlkSpot a = pair.first;
    const LlkSpot b = pair.second;
    const int column = lane - (position->rows + 2);
    const LlkSpot corners[] = {
        column < 0 ? (LlkSpot){lane, a.column} : (LlkSpot){a.row, column},
        column < 0 ? (LlkSpot){lane, b.column} : (LlkSpot){b.row, column},
    };

    if (llk_spot_equal(corners[0], corners[1]))
        return FALSE;

    *line = (LlkPath){1, {a}};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        if (!llk_pair_has(pair, corners[i]))
            line->points[line->n_points++] = corners[i];
    line->points[line->n_points++] = b;
    return TRUE;
}

/* Stops counting once past `limit`. */
static int count_blockers(const LlkPosition *position, const LlkPath *line, int limit)
{
    const LlkSpot end = line->points[line->n_points - 1];
    LlkSpot spot = line->points[0];
    int count = 0;

    for (int i = 1; i < line->n_points; i++) {
        while (count <= limit && !llk_spot_equal(spot, line->points[i])) {
            spot = step_towards(spot, line->points[i]);
            count += position->cells[spot.row][spot.column] != LLK_CELL_EMPTY &&
                     !llk_spot_equal(spot, end);
        }
    }
    return count;
}

static gboolean is_simpler(const LlkPath *a, const LlkPath *b)
{
    if (a->n_points != b->n_points)
        return a->n_points < b->n_points;
    return llk_path_length(a) < llk_path_length(b);
}

/* Returns the best line's blockers, or more than `limit` when no line has so few. */
static int find_best(const LlkPosition *position, LlkPair pair, int limit, LlkPath *best)
{
    int fewest = limit + 1;

    for (int lane = 0; lane < position->rows + position->columns + 4; lane++) {
        LlkPath line;

        if (!line_in_lane(position, pair, lane, &line))
            continue;

        const int blockers = count_blockers(position, &line, MIN(fewest, limit));
        if (blockers > limit)
            continue;
        if (best == NULL)
            return blockers;
        if (blockers < fewest || (blockers == fewest && is_simpler(&line, best))) {
            fewest = blockers;
            *best = line;
        }
    }
    return fewest;
}

gboolean llk_path_find(const LlkPosition *position, LlkPair pair, LlkPath *path)
{
    g_return_val_if_fail(llk_position_contains(position, pair.first), FALSE);
    g_return_val_if_fail(llk_position_contains(position, pair.second), FALSE);

    return find_best(position, pair, 0, path) == 0;
}

int llk_path_find_least_blocked(const LlkPosition *position, LlkPair pair, LlkPath *path)
{
    g_return_val_if_fail(llk_position_contains(position, pair.first), 0);
    g_return_val_if_fail(llk_position_contains(position, pair.second), 0);
    g_return_val_if_fail(path != NULL, 0);

    return find_best(position, pair, LLK_MAX_CELLS, path);
}

int llk_path_length(const LlkPath *path)
{
    int length = 0;

    for (int i = 1; i < path->n_points; i++)
        length += llk_spot_distance(path->points[i - 1], path->points[i]);
    return length;
}

LlkSpot llk_path_spot(const LlkPath *path, int distance)
{
    LlkSpot spot = path->points[0];

    for (int i = 1; i < path->n_points; i++)
        for (; distance > 0 && !llk_spot_equal(spot, path->points[i]); distance--)
            spot = step_towards(spot, path->points[i]);
    return spot;
}

#include "naive.h"

#define SIDE (LLK_MAX_SIDE + 2)

/* Lines compare as one number: blockers, turns and length in turn. 0 is no line. */
#define PER_TURN 1000
#define PER_BLOCKER 10000

typedef struct {
    const LlkPosition *position;
    int max_blockers;
    int costs[SIDE][SIDE];
} Walk;

static gboolean is_tile(LlkCell cell)
{
    return cell != LLK_CELL_EMPTY && cell != LLK_CELL_STONE;
}

static gboolean has_tile(const LlkPosition *position, LlkSpot spot)
{
    return spot.row >= 1 && spot.row <= position->rows && spot.column >= 1 &&
           spot.column <= position->columns && is_tile(position->cells[spot.row][spot.column]);
}

static int list_tiles(const LlkPosition *position, LlkSpot *tiles)
{
    int count = 0;

    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            if (is_tile(position->cells[row][column]))
                tiles[count++] = (LlkSpot){row, column};
    return count;
}

static void walk_on(Walk *walk, LlkSpot at, int down, int right, NaiveLine line)
{
    for (;;) {
        at.row += down;
        at.column += right;
        line.length++;
        if (at.row < 0 || at.row > walk->position->rows + 1 || at.column < 0 ||
            at.column > walk->position->columns + 1)
            return;

        const int cost = line.blockers * PER_BLOCKER + line.turns * PER_TURN + line.length;
        int *best = &walk->costs[at.row][at.column];
        if (*best == 0 || cost < *best)
            *best = cost;

        line.blockers += walk->position->cells[at.row][at.column] != LLK_CELL_EMPTY;
        if (line.blockers > walk->max_blockers)
            return;
        if (line.turns < 2) {
            const NaiveLine turned = {line.blockers, line.turns + 1, line.length};

            walk_on(walk, at, right, down, turned);
            walk_on(walk, at, -right, -down, turned);
        }
    }
}

static void walk_from(Walk *walk, const LlkPosition *position, LlkSpot from, int max_blockers)
{
    *walk = (Walk){.position = position, .max_blockers = max_blockers};
    for (int sign = -1; sign <= 1; sign += 2) {
        walk_on(walk, from, sign, 0, (NaiveLine){0});
        walk_on(walk, from, 0, sign, (NaiveLine){0});
    }
}

gboolean naive_line(const LlkPosition *position, LlkPair pair, int max_blockers, NaiveLine *line)
{
    Walk walk;

    walk_from(&walk, position, pair.first, max_blockers);

    const int cost = walk.costs[pair.second.row][pair.second.column];
    *line = (NaiveLine){cost / PER_BLOCKER, cost % PER_BLOCKER / PER_TURN, cost % PER_TURN};
    return cost != 0;
}

static gboolean is_in_first_half(int place, int length)
{
    return 2 * place <= length + 1;
}

/* One step towards the middle for 1, away for -1. */
static int step_in_half(int place, int length, int inwards)
{
    const int step = is_in_first_half(place, length) ? inwards : -inwards;

    return is_in_first_half(place + step, length) == is_in_first_half(place, length) ? step : 0;
}

static int step_down(const LlkPosition *position, LlkSpot spot)
{
    switch (position->slide) {
    case LLK_SLIDE_DOWN:
        return 1;
    case LLK_SLIDE_UP:
        return -1;
    case LLK_SLIDE_APART_VERTICAL:
    case LLK_SLIDE_OUTWARD:
        return step_in_half(spot.row, position->rows, -1);
    case LLK_SLIDE_TOGETHER_VERTICAL:
    case LLK_SLIDE_INWARD:
        return step_in_half(spot.row, position->rows, 1);
    case LLK_SLIDE_SHEAR_VERTICAL:
        return is_in_first_half(spot.column, position->columns) ? 1 : -1;
    default:
        return 0;
    }
}

static int step_right(const LlkPosition *position, LlkSpot spot)
{
    switch (position->slide) {
    case LLK_SLIDE_RIGHT:
        return 1;
    case LLK_SLIDE_LEFT:
        return -1;
    case LLK_SLIDE_APART_HORIZONTAL:
    case LLK_SLIDE_OUTWARD:
        return step_in_half(spot.column, position->columns, -1);
    case LLK_SLIDE_TOGETHER_HORIZONTAL:
    case LLK_SLIDE_INWARD:
        return step_in_half(spot.column, position->columns, 1);
    case LLK_SLIDE_SHEAR_HORIZONTAL:
        return is_in_first_half(spot.row, position->rows) ? -1 : 1;
    default:
        return 0;
    }
}

/* `origins`, if not NULL, moves along with the tiles. */
static gboolean nudge_all(LlkPosition *position, gboolean vertical, LlkSpot (*origins)[SIDE])
{
    gboolean moved = FALSE;

    for (int row = 1; row <= position->rows; row++) {
        for (int column = 1; column <= position->columns; column++) {
            if (!is_tile(position->cells[row][column]))
                continue;

            LlkSpot to = {row, column};
            if (vertical)
                to.row += step_down(position, to);
            else
                to.column += step_right(position, to);
            if (to.row < 1 || to.row > position->rows || to.column < 1 ||
                to.column > position->columns ||
                position->cells[to.row][to.column] != LLK_CELL_EMPTY)
                continue;

            position->cells[to.row][to.column] = position->cells[row][column];
            position->cells[row][column] = LLK_CELL_EMPTY;
            position->traits[to.row][to.column] = position->traits[row][column];
            position->traits[row][column] = LLK_TRAIT_NONE;
            if (origins != NULL)
                origins[to.row][to.column] = origins[row][column];
            moved = TRUE;
        }
    }
    return moved;
}

static void settle(LlkPosition *position, LlkSpot (*origins)[SIDE])
{
    for (gboolean moved = position->slide != LLK_SLIDE_NONE; moved;) {
        moved = FALSE;
        while (nudge_all(position, TRUE, origins))
            continue;
        while (nudge_all(position, FALSE, origins))
            moved = TRUE;
    }
}

void naive_settle(LlkPosition *position)
{
    settle(position, NULL);
}

static gboolean share_a_side(LlkSpot spot, int row, int column)
{
    return ABS(spot.row - row) + ABS(spot.column - column) == 1;
}

static void free_tiles(LlkPosition *position, LlkPair pair)
{
    gboolean has_key = FALSE;

    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            has_key |= position->traits[row][column] == LLK_TRAIT_KEY;
    for (int row = 1; row <= position->rows; row++) {
        for (int column = 1; column <= position->columns; column++) {
            guint8 *trait = &position->traits[row][column];

            if (*trait == LLK_TRAIT_PADLOCK && !has_key)
                *trait = LLK_TRAIT_NONE;
            if ((*trait == LLK_TRAIT_ICE || *trait == LLK_TRAIT_CLOUD) &&
                (share_a_side(pair.first, row, column) || share_a_side(pair.second, row, column)))
                *trait = LLK_TRAIT_NONE;
        }
    }
}

static void remove_pair(LlkPosition *position, LlkPair pair, LlkSpot (*origins)[SIDE])
{
    position->cells[pair.first.row][pair.first.column] = LLK_CELL_EMPTY;
    position->cells[pair.second.row][pair.second.column] = LLK_CELL_EMPTY;
    position->traits[pair.first.row][pair.first.column] = LLK_TRAIT_NONE;
    position->traits[pair.second.row][pair.second.column] = LLK_TRAIT_NONE;
    free_tiles(position, pair);
    settle(position, origins);
}

static gboolean is_free(const LlkPosition *position, LlkSpot spot)
{
    const LlkTrait trait = position->traits[spot.row][spot.column];

    return trait == LLK_TRAIT_NONE || trait == LLK_TRAIT_KEY || trait == LLK_TRAIT_FIRECRACKER;
}

static gboolean are_free_twins(const LlkPosition *position, LlkSpot a, LlkSpot b)
{
    return position->cells[a.row][a.column] == position->cells[b.row][b.column] &&
           is_free(position, a) && is_free(position, b);
}

gboolean naive_play(LlkPosition *position, LlkPair pair)
{
    NaiveLine line;

    if (!has_tile(position, pair.first) || !has_tile(position, pair.second) ||
        !are_free_twins(position, pair.first, pair.second) || !naive_line(position, pair, 0, &line))
        return FALSE;
    remove_pair(position, pair, NULL);
    return TRUE;
}

GArray *naive_moves(const LlkPosition *position)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    LlkSpot tiles[LLK_MAX_CELLS];
    const int count = list_tiles(position, tiles);
    Walk walk;

    for (int i = 0; i < count; i++) {
        walk_from(&walk, position, tiles[i], 0);
        for (int j = i + 1; j < count; j++) {
            const LlkPair pair = {tiles[i], tiles[j]};

            if (walk.costs[tiles[j].row][tiles[j].column] != 0 &&
                are_free_twins(position, tiles[i], tiles[j]))
                g_array_append_val(moves, pair);
        }
    }
    return moves;
}

static gboolean is_cleared(const LlkPosition *position)
{
    LlkSpot tiles[LLK_MAX_CELLS];

    return list_tiles(position, tiles) == 0;
}

gboolean naive_clears(const LlkPosition *position, const GArray *moves)
{
    LlkPosition played = *position;

    for (guint i = 0; i < moves->len; i++)
        if (!naive_play(&played, g_array_index(moves, LlkPair, i)))
            return FALSE;
    return is_cleared(&played);
}

static LlkVerdict search(const LlkPosition *position, LlkBudget budget, GHashTable *visited)
{
    if (is_cleared(position))
        return LLK_VERDICT_WINNABLE;
    if (budget.is_spent(budget.data))
        return LLK_VERDICT_UNKNOWN;

    GByteArray *key = g_byte_array_new();
    g_byte_array_append(key, position->cells[1], (guint)position->rows * SIDE);
    g_byte_array_append(key, position->traits[1], (guint)position->rows * SIDE);
    if (!g_hash_table_add(visited, g_byte_array_free_to_bytes(key)))
        return LLK_VERDICT_UNWINNABLE;

    g_autoptr(GArray) moves = naive_moves(position);
    for (guint i = 0; i < moves->len; i++) {
        LlkPosition next = *position;

        remove_pair(&next, g_array_index(moves, LlkPair, i), NULL);

        const LlkVerdict verdict = search(&next, budget, visited);
        if (verdict != LLK_VERDICT_UNWINNABLE)
            return verdict;
    }
    return LLK_VERDICT_UNWINNABLE;
}

LlkVerdict naive_solve(const LlkPosition *position, LlkBudget budget)
{
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    return search(position, budget, visited);
}

static gboolean pick_joined(const LlkPosition *position, GRand *rand, LlkPair *pair)
{
    LlkSpot tiles[LLK_MAX_CELLS];
    const int count = list_tiles(position, tiles);
    const int offset = g_rand_int_range(rand, 0, LLK_MAX_CELLS);
    int joined = 0;
    Walk walk;

    for (int i = 0; i < count && joined == 0; i++) {
        pair->first = tiles[(i + offset) % count];
        walk_from(&walk, position, pair->first, 0);
        for (int j = 0; j < count; j++)
            if (walk.costs[tiles[j].row][tiles[j].column] != 0 &&
                g_rand_int_range(rand, 0, ++joined) == 0)
                pair->second = tiles[j];
    }
    return joined > 0;
}

static gboolean label(LlkPosition *board, LlkCell *pair_types, int pairs, GRand *rand)
{
    LlkPosition played = *board;
    LlkSpot origins[SIDE][SIDE];
    LlkPair pair = {0};

    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            origins[row][column] = (LlkSpot){row, column};

    for (; pairs > 0 && pick_joined(&played, rand, &pair); pairs--) {
        const LlkSpot a = origins[pair.first.row][pair.first.column];
        const LlkSpot b = origins[pair.second.row][pair.second.column];
        LlkCell *type = &pair_types[g_rand_int_range(rand, 0, pairs)];

        board->cells[a.row][a.column] = board->cells[b.row][b.column] = *type;
        *type = pair_types[pairs - 1];
        remove_pair(&played, pair, origins);
    }
    return pairs == 0;
}

gboolean naive_deal(const LlkPosition *layout, int types, GRand *rand, LlkPosition *board)
{
    LlkCell pair_types[LLK_MAX_CELLS / 2] = {0};
    LlkSpot tiles[LLK_MAX_CELLS];
    const int pairs = list_tiles(layout, tiles) / 2;

    for (int i = 0; i < pairs; i++)
        pair_types[i] = (LlkCell)(i % types + 1);
    *board = *layout;
    naive_settle(board);
    return label(board, pair_types, pairs, rand);
}

gboolean naive_shuffle(const LlkPosition *position, GRand *rand, LlkPosition *shuffled)
{
    LlkCell pair_types[LLK_MAX_CELLS / 2] = {0};
    LlkSpot tiles[LLK_MAX_CELLS];
    const int count = list_tiles(position, tiles);
    int seen[G_MAXUINT8 + 1] = {0};
    int pairs = 0;

    for (int i = 0; i < count; i++) {
        const LlkCell type = position->cells[tiles[i].row][tiles[i].column];

        if (++seen[type] % 2 == 0)
            pair_types[pairs++] = type;
    }
    *shuffled = *position;
    return label(shuffled, pair_types, pairs, rand);
}

#include "core/open-pairs.h"

#include "core/move.h"

#define MAX_SWAPS 4000

typedef struct {
    LlkPosition position;
    int count;
    LlkSpot spots[2 * LLK_N_TYPES]; /* a pair's two tiles follow each other */
    LlkCell types[LLK_N_TYPES];
} Pairs;

static gboolean find_pairs(const LlkPosition *position, Pairs *pairs)
{
    LlkSpot *spot = pairs->spots;

    pairs->position = *position;
    pairs->count = 0;
    for (LlkCell type = 1; type <= LLK_N_TYPES; type++) {
        const int tiles = llk_position_count(position, type);

        if (tiles == 0)
            continue;
        if (tiles != 2)
            return FALSE;
        pairs->types[pairs->count++] = type;
        for (int i = 0; i < llk_position_size(position); i++)
            if (llk_position_get(position, llk_position_spot(position, i)) == type)
                *spot++ = llk_position_spot(position, i);
    }
    return pairs->count > 0 && position->slide == LLK_SLIDE_NONE &&
           !llk_position_has_traits(position);
}

static LlkPair get_pair(const Pairs *pairs, int index)
{
    const LlkSpot *spots = &pairs->spots[(gsize)index * 2];

    return (LlkPair){spots[0], spots[1]};
}

static void swap(Pairs *pairs, int a, int b)
{
    const LlkSpot spot = pairs->spots[a];

    pairs->spots[a] = pairs->spots[b];
    pairs->spots[b] = spot;
    llk_position_set(&pairs->position, pairs->spots[a], pairs->types[a / 2]);
    llk_position_set(&pairs->position, pairs->spots[b], pairs->types[b / 2]);
}

/* A pair too few that can be joined weighs more than one too many that lies side by side. */
static int count_faults(const Pairs *pairs)
{
    int missing = (pairs->count + 1) / 2;
    int surplus = -(pairs->count / 4);

    for (int i = 0; i < pairs->count; i++) {
        const LlkPair pair = get_pair(pairs, i);

        missing -= llk_path_find(&pairs->position, pair, NULL);
        surplus += llk_spot_distance(pair.first, pair.second) == 1;
    }
    return 2 * MAX(missing, 0) + MAX(surplus, 0);
}

/* A match only ever frees other pairs, so any order will do. NULL if the board jams. */
static GArray *solve(const Pairs *pairs)
{
    g_autoptr(GArray) solution = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    LlkPosition position = pairs->position;
    guint known = 0;

    do {
        known = solution->len;
        for (int i = 0; i < pairs->count; i++) {
            const LlkPair pair = get_pair(pairs, i);

            if (llk_move_play(&position, pair, NULL) == LLK_MOVE_LEGAL)
                g_array_append_val(solution, pair);
        }
    } while (solution->len > known);
    return known == (guint)pairs->count ? g_steal_pointer(&solution) : NULL;
}

/* Random swaps that do no harm favour no cells and no direction, so they leave no pattern. */
void llk_open_pairs(LlkPosition *position, const LlkPosition *before, LlkRandom *random,
                    GArray **solution)
{
    Pairs pairs;

    if (!find_pairs(position, &pairs))
        return;

    int faults = count_faults(&pairs);
    int fewest = faults;

    for (int i = 0; i < MAX_SWAPS && fewest > 0; i++) {
        const int a = llk_random_below(random, 2 * pairs.count);
        const int b = llk_random_below(random, 2 * pairs.count);

        swap(&pairs, a, b);

        const int now = count_faults(&pairs);

        if (now > faults) {
            swap(&pairs, a, b);
            continue;
        }
        faults = now;
        if (faults >= fewest || (before != NULL && llk_position_equal(&pairs.position, before)))
            continue;

        g_autoptr(GArray) found = solve(&pairs);

        if (found == NULL)
            continue;
        fewest = faults;
        *position = pairs.position;
        if (solution != NULL) {
            g_array_unref(*solution);
            *solution = g_steal_pointer(&found);
        }
    }
}

#include "core/sprinkle.h"

#include "core/field.h"

/* A seed's board depends on every constant and every use of randomness here. */
#define TILES_PER_ICE 10
#define TILES_PER_CLOUD 16
#define TILES_PER_PADLOCK 14
/* Keys and firecrackers are few on any board, for each is something to look for. */
#define TILES_PER_KEY 48
#define TILES_PER_FIRECRACKER 36
#define MOST_TO_LOOK_FOR 6
/* With fewer there is no first half for a key and second half for its padlocks. */
#define LEAST_PAIRS_FOR_PADLOCKS 8

typedef struct {
    LlkPosition *board;
    LlkRandom *random;
    LlkField field;
    int turn_of[LLK_MAX_CELLS];
    guint8 is_melted_in_time[LLK_MAX_CELLS]; /* a neighbour leaves before its own turn */
} Sprinkling;

static void note_neighbours(Sprinkling *sprinkling, const LlkField *played, LlkPair pair)
{
    for (int i = 0; i < 2 * LLK_N_NEIGHBOURS; i++) {
        const LlkSpot spot = llk_spot_beside(i % 2 == 0 ? pair.first : pair.second, i / 2);

        if (llk_field_has_tile(played, spot) && !llk_pair_has(pair, spot))
            sprinkling->is_melted_in_time[played->tile_at[spot.row][spot.column]] = TRUE;
    }
}

static void follow_proof(Sprinkling *sprinkling, const GArray *proof)
{
    LlkField played = sprinkling->field;

    for (guint turn = 0; turn < proof->len; turn++) {
        const LlkPair pair = g_array_index(proof, LlkPair, turn);
        const LlkMatch match = {played.tile_at[pair.first.row][pair.first.column],
                                played.tile_at[pair.second.row][pair.second.column]};

        sprinkling->turn_of[match.first] = sprinkling->turn_of[match.second] = (int)turn;
        note_neighbours(sprinkling, &played, pair);
        llk_field_play(&played, match, NULL);
    }
}

static void imagine_proof(Sprinkling *sprinkling)
{
    const int pairs = sprinkling->field.n_tiles / 2;

    for (int tile = 0; tile < 2 * pairs; tile++) {
        sprinkling->turn_of[tile] = llk_random_below(sprinkling->random, pairs);
        sprinkling->is_melted_in_time[tile] = TRUE;
    }
}

/* To plain tiles that leave from the turn `first` on and before the turn `end`. Returns how many.
 */
static int give(Sprinkling *sprinkling, LlkTrait trait, int wanted, int first, int end)
{
    LlkSpot spots[LLK_MAX_CELLS];
    int count = 0;
    int given = 0;

    for (LlkTile tile = 0; tile < sprinkling->field.n_tiles; tile++) {
        const LlkSpot spot = llk_field_spot(&sprinkling->field, tile);

        if (sprinkling->turn_of[tile] >= first && sprinkling->turn_of[tile] < end &&
            llk_position_get_trait(sprinkling->board, spot) == LLK_TRAIT_NONE &&
            (!llk_trait_melts(trait) || sprinkling->is_melted_in_time[tile]))
            spots[count++] = spot;
    }
    for (; given < wanted && count > 0; given++) {
        const int pick = llk_random_below(sprinkling->random, count);

        llk_position_set_trait(sprinkling->board, spots[pick], trait);
        spots[pick] = spots[--count];
    }
    return given;
}

void llk_sprinkle(LlkPosition *board, const GArray *proof, gboolean with_firecrackers,
                  LlkRandom *random)
{
    Sprinkling sprinkling = {.board = board, .random = random};

    llk_field_init(&sprinkling.field, board);
    if (proof != NULL)
        follow_proof(&sprinkling, proof);
    else
        imagine_proof(&sprinkling);

    const int tiles = sprinkling.field.n_tiles;
    const int pairs = tiles / 2;
    const int fuse = llk_trait_fuse_length(pairs);
    const int keys = CLAMP(tiles / TILES_PER_KEY, 1, MOST_TO_LOOK_FOR);
    const int firecrackers = CLAMP(tiles / TILES_PER_FIRECRACKER, 1, MOST_TO_LOOK_FOR);

    /* Neither is among the first moves, so that each takes some digging. */
    if (pairs >= LEAST_PAIRS_FOR_PADLOCKS &&
        give(&sprinkling, LLK_TRAIT_KEY, keys, pairs / 4, pairs / 2) > 0)
        give(&sprinkling, LLK_TRAIT_PADLOCK, MAX(tiles / TILES_PER_PADLOCK, 2), pairs / 2, pairs);
    if (with_firecrackers)
        give(&sprinkling, LLK_TRAIT_FIRECRACKER, firecrackers, MIN(fuse, pairs) / 3, fuse);
    give(&sprinkling, LLK_TRAIT_ICE, MAX(tiles / TILES_PER_ICE, 1), 0, pairs);
    give(&sprinkling, LLK_TRAIT_CLOUD, tiles / TILES_PER_CLOUD, 0, pairs);
}

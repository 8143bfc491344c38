#include "core/arrange.h"

#include "core/deal-repair.h"
#include "core/walls.h"

/* A seed's board depends on every constant and every use of randomness here and in the repair. */

#define MAX_ATTEMPTS 32
#define TILES_FOR_ALL_ATTEMPTS 4096
#define SMALL_BOARD_TILES 128
#define TILES_PER_RESERVE_PAIR 24
#define HELD_TILE_WEIGHT 5
#define MAX_REPAIR_WORK 150000000
#define REPAIR_WORK_PER_TILE 100000

static void swap_types(LlkCell *types, int a, int b)
{
    const LlkCell type = types[a];

    types[a] = types[b];
    types[b] = type;
}

void llk_arrange_at_random(LlkCell *types, int count, LlkRandom *random)
{
    for (int i = count - 1; i > 0; i--)
        swap_types(types, i, llk_random_below(random, i + 1));
}

static void swap_tiles(LlkField *field, LlkTile a, LlkTile b)
{
    const LlkCell type = field->type[a];

    llk_field_set_type(field, a, field->type[b]);
    llk_field_set_type(field, b, type);
}

/* A board being played through for the first time, while its types can still change. */
typedef struct {
    LlkField *start;
    LlkField field;
    LlkRandom *random;
    LlkPlan round; /* legal matches that share no tile */
    guint8 is_in_round[LLK_MAX_CELLS];
} Rehearsal;

static void add_to_round(Rehearsal *rehearsal, LlkMatch match)
{
    llk_plan_add(&rehearsal->round, match);
    rehearsal->is_in_round[match.first] = rehearsal->is_in_round[match.second] = TRUE;
}

static gboolean is_spare(const Rehearsal *rehearsal, LlkTile tile)
{
    return !rehearsal->field.is_removed[tile] && !rehearsal->is_in_round[tile];
}

/* Gives the second tile the type of the first, in exchange with a spare tile. Earlier matches stay
 * legal, for a line does not care what types it passes. */
static void make_twins(Rehearsal *rehearsal, LlkMatch match)
{
    const LlkCell *types = rehearsal->field.type;
    LlkTile twins[LLK_MAX_CELLS];
    int count = 0;

    if (types[match.first] == types[match.second])
        return;
    for (LlkTile tile = 0; tile < rehearsal->field.n_tiles; tile++)
        if (types[tile] == types[match.first] && tile != match.first && is_spare(rehearsal, tile))
            twins[count++] = tile;

    const LlkTile twin = twins[llk_random_below(rehearsal->random, count)];
    swap_tiles(&rehearsal->field, twin, match.second);
    swap_tiles(rehearsal->start, twin, match.second);
}

typedef enum {
    PARTNER_TWIN,
    PARTNER_LASTING_TWIN, /* not one that only slid alongside, which the next slide may undo */
    PARTNER_APART,
    PARTNER_NOT_FIRST_NEIGHBOUR,
    PARTNER_ANY,
} Partner;

static gboolean suits(const Rehearsal *rehearsal, LlkMatch match, Partner wanted)
{
    const LlkField *field = &rehearsal->field;
    const gboolean are_twins = field->type[match.first] == field->type[match.second];
    const gboolean touch = llk_field_are_neighbours(field, match.first, match.second);
    const gboolean touched = llk_field_are_neighbours(rehearsal->start, match.first, match.second);

    switch (wanted) {
    case PARTNER_TWIN:
        return are_twins;
    case PARTNER_LASTING_TWIN:
        return are_twins && (!touch || touched);
    case PARTNER_APART:
        return !touch && !touched;
    case PARTNER_NOT_FIRST_NEIGHBOUR:
        return !touched;
    case PARTNER_ANY:
        break;
    }
    return TRUE;
}

static void fill_round(Rehearsal *rehearsal, const LlkTile *tiles, Partner wanted, int size)
{
    const LlkField *field = &rehearsal->field;
    LlkTile partners[LLK_MAX_CELLS];

    for (int i = 0; i < field->n_left && rehearsal->round.count < size; i++) {
        const LlkTile tile = tiles[i];
        const int reached = is_spare(rehearsal, tile) ? llk_field_reach(field, tile, partners) : 0;
        int count = 0;

        for (int j = 0; j < reached; j++)
            if (suits(rehearsal, (LlkMatch){tile, partners[j]}, wanted) &&
                is_spare(rehearsal, partners[j]))
                partners[count++] = partners[j];
        if (count > 0) {
            const LlkMatch match = {tile, partners[llk_random_below(rehearsal->random, count)]};

            make_twins(rehearsal, match);
            add_to_round(rehearsal, match);
        }
    }
}

/* A large uniform board of many types runs dry halfway, and so does one whose held tiles slide.
 * Rescued one pair at a time, it would have a single legal move for dozens of turns, which neither
 * a player nor the solver would find. So it keeps several in reserve. */
static int count_reserve(const Rehearsal *rehearsal)
{
    const LlkField *start = rehearsal->start;
    const int weight =
        start->n_tiles + (start->slide != LLK_SLIDE_NONE ? HELD_TILE_WEIGHT * start->n_held : 0);

    return MIN((weight - SMALL_BOARD_TILES) / TILES_PER_RESERVE_PAIR, rehearsal->field.n_left / 6);
}

static void choose_round(Rehearsal *rehearsal)
{
    const LlkField *field = &rehearsal->field;
    const int reserve = count_reserve(rehearsal);
    LlkTile tiles[LLK_MAX_CELLS] = {0};
    int count = 0;

    for (LlkTile tile = 0; tile < field->n_tiles; tile++) {
        if (!field->is_removed[tile]) {
            const int at = llk_random_below(rehearsal->random, count + 1);

            tiles[count++] = tiles[at];
            tiles[at] = tile;
        }
        rehearsal->is_in_round[tile] = FALSE;
    }
    rehearsal->round.count = 0;

    if (reserve > 1) {
        fill_round(rehearsal, tiles, PARTNER_LASTING_TWIN, G_MAXINT);
        fill_round(rehearsal, tiles, PARTNER_APART, reserve);
    }
    if (rehearsal->round.count < MAX(reserve, 1))
        fill_round(rehearsal, tiles, PARTNER_TWIN, G_MAXINT);
    fill_round(rehearsal, tiles, PARTNER_APART, 1);
    fill_round(rehearsal, tiles, PARTNER_NOT_FIRST_NEIGHBOUR, 1);
    fill_round(rehearsal, tiles, PARTNER_ANY, 1);
}

/* Shuffles uniformly and plays at random, changing types only where play would run dry. The board
 * thus stays close to a uniform one. */
static gboolean shuffle_and_play(LlkField *start, LlkRandom *random, LlkPlan *plan)
{
    for (int tile = start->n_tiles - 1; tile > 0; tile--)
        swap_tiles(start, (LlkTile)tile, (LlkTile)llk_random_below(random, tile + 1));
    plan->count = 0;

    Rehearsal rehearsal = {.start = start, .field = *start, .random = random};
    do {
        choose_round(&rehearsal);
        for (int i = 0; i < rehearsal.round.count; i++) {
            const LlkMatch match = rehearsal.round.matches[i];

            if (llk_field_connects(&rehearsal.field, match.first, match.second)) {
                llk_field_play(&rehearsal.field, match, NULL);
                llk_plan_add(plan, match);
            }
        }
    } while (rehearsal.round.count > 0);
    return rehearsal.field.n_left == 0;
}

/* Counts the pairs of tiles that are side by side, and those among them that are twins. */
static int count_twin_neighbours(const LlkField *field, int *neighbours)
{
    int twins = 0;

    *neighbours = 0;
    for (LlkTile tile = 0; tile < field->n_tiles; tile++) {
        const LlkSpot spot = llk_field_spot(field, tile);
        const LlkSpot next[] = {{spot.row, spot.column + 1}, {spot.row + 1, spot.column}};

        for (gsize i = 0; i < G_N_ELEMENTS(next); i++) {
            if (llk_field_has_tile(field, next[i])) {
                const LlkTile other = field->tile_at[next[i].row][next[i].column];

                *neighbours += 1;
                twins += field->type[other] == field->type[tile];
            }
        }
    }
    return twins;
}

/* Whether the twins side by side exceed a uniform shuffle's mean by more than its square root,
 * which is about one standard deviation. */
static gboolean is_too_easy(const LlkField *field, int twins, int neighbours)
{
    const gint64 scale = 256;
    const gint64 all_pairs = (gint64)field->n_tiles * (field->n_tiles - 1) / 2;
    int seen[G_MAXUINT8 + 1] = {0};
    gint64 twin_pairs = 0;

    for (int tile = 0; tile < field->n_tiles; tile++)
        twin_pairs += seen[field->type[tile]]++;

    const gint64 mean = scale * neighbours * twin_pairs / MAX(all_pairs, 1);
    const gint64 excess = scale * twins - mean;

    return excess > 0 && excess * excess > scale * mean;
}

/* When every attempt jams, `plan` is the last one's. */
static gboolean try_shuffles(LlkField *field, LlkRandom *random, LlkPlan *plan)
{
    const int attempts = MIN(TILES_FOR_ALL_ATTEMPTS / field->n_tiles, MAX_ATTEMPTS);
    int fewest_twins = G_MAXINT;
    LlkField candidate = *field;
    LlkPlan candidate_plan = {0};

    for (int attempt = 0; attempt < attempts; attempt++) {
        int neighbours = 0;

        if (!shuffle_and_play(&candidate, random, &candidate_plan))
            continue;

        const int twins = count_twin_neighbours(&candidate, &neighbours);
        if (twins < fewest_twins) {
            fewest_twins = twins;
            *field = candidate;
            *plan = candidate_plan;
        }
        if (!is_too_easy(&candidate, twins, neighbours))
            break;
    }
    if (fewest_twins == G_MAXINT) {
        *field = candidate;
        *plan = candidate_plan;
    }
    return fewest_twins < G_MAXINT;
}

/* Stones can leave tiles that no line joins. Mends the order first, and the types to suit it. */
static gboolean unjam(LlkField *start, gboolean may_relocate, LlkRandom *random, LlkPlan *plan)
{
    LlkMeter meter = {.limit = MIN((gint64)REPAIR_WORK_PER_TILE * start->n_tiles, MAX_REPAIR_WORK)};
    LlkRepair repair = {.start = *start,
                        .plan = *plan,
                        .random = random,
                        .meter = &meter,
                        .ignores_types = TRUE,
                        .may_relocate = may_relocate};

    while (!llk_deal_repair_step(&repair))
        if (!llk_meter_spend(&meter, 0))
            return FALSE;
    *start = repair.start;
    *plan = repair.plan;

    Rehearsal rehearsal = {.start = start, .field = *start, .random = random};
    for (int i = 0; i < plan->count; i++) {
        make_twins(&rehearsal, plan->matches[i]);
        llk_field_play(&rehearsal.field, plan->matches[i], NULL);
    }
    return TRUE;
}

gboolean llk_arrange(LlkField *field, gboolean may_relocate, LlkRandom *random, LlkPlan *plan)
{
    if (llk_walls_strand_a_tile(field, FALSE))
        shuffle_and_play(field, random, plan);
    else if (try_shuffles(field, random, plan) || unjam(field, FALSE, random, plan))
        return TRUE;
    return may_relocate && unjam(field, TRUE, random, plan);
}

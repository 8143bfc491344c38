#include "core/solver.h"

#include "core/deal-repair.h"
#include "core/search.h"
#include "core/walls.h"

/* A restart costs a sliding search little, for it remembers its dead ends. A still one does not. */
#define SLIDING_WORK_PER_TILE 64
#define STILL_WORK_PER_TILE 2048

/* Beyond this an exhaustive search seldom ends, and the repair gets most of the work. */
#define LARGE_BOARD_TILES 256

/* Luby's sequence 1 1 2 1 1 2 4 1 ..., the best lengths for restarts when nothing is known. */
static gint64 luby(guint64 round)
{
    while ((round & (round + 1)) != 0)
        round -= llk_bit(63 - __builtin_clzll(round)) - 1;
    return (gint64)(round + 1) / 2;
}

/* A step is never cut short for its share; what it overdraws is owed from the next. */
static gboolean run_repair(LlkRepair *repair, gint64 *credit)
{
    LlkMeter *meter = repair->meter;
    const gint64 end = meter->work + *credit;

    meter->limit = G_MAXINT64;
    while (meter->work < end && llk_meter_spend(meter, 0))
        if (llk_deal_repair_step(repair))
            return TRUE;
    *credit = end - meter->work;
    return FALSE;
}

/* The repair and an exhaustive search take turns. `plan` brings a guess and takes the solution. */
static LlkVerdict decide(const LlkField *field, LlkBudget budget, LlkPlan *plan)
{
    const gboolean is_still = field->slide == LLK_SLIDE_NONE;
    const int work_per_tile = is_still ? STILL_WORK_PER_TILE : SLIDING_WORK_PER_TILE;
    LlkMeter meter = {.budget = budget};
    LlkRandom random = {0};
    LlkRepair repair = {.start = *field, .plan = *plan, .random = &random, .meter = &meter};
    g_autoptr(LlkSearch) search = NULL;
    gint64 credit = 0;

    if (llk_walls_strand_a_tile(field, TRUE))
        return LLK_VERDICT_UNWINNABLE;

    for (guint64 round = 1; !meter.is_spent; round++) {
        const gint64 work = luby(round) * work_per_tile * field->n_tiles;

        credit += field->n_tiles > LARGE_BOARD_TILES ? 2 * work : work / 8;
        if (run_repair(&repair, &credit)) {
            *plan = repair.plan;
            return LLK_VERDICT_WINNABLE;
        }
        if (search == NULL)
            search = llk_search_new(field, &meter, &random);
        meter.limit = meter.work + work;

        const LlkVerdict verdict = is_still ? llk_search_still(search) : llk_search_sliding(search);
        if (verdict != LLK_VERDICT_UNKNOWN) {
            *plan = search->plan;
            return verdict;
        }
    }
    return LLK_VERDICT_UNKNOWN;
}

static gboolean is_legal(const LlkField *field, LlkMatch match)
{
    return field->type[match.first] == field->type[match.second] &&
           llk_field_connects(field, match.first, match.second);
}

static gboolean clears(const LlkField *start, const LlkPlan *plan)
{
    LlkField field = *start;

    for (int i = 0; i < plan->count && is_legal(&field, plan->matches[i]); i++)
        llk_field_play(&field, plan->matches[i], NULL);
    return field.n_left == 0;
}

static LlkVerdict solve(const LlkField *field, LlkPlan *plan, LlkBudget budget, GArray **solution)
{
    const LlkVerdict verdict =
        clears(field, plan) ? LLK_VERDICT_WINNABLE : decide(field, budget, plan);

    if (verdict == LLK_VERDICT_WINNABLE && solution != NULL)
        *solution = llk_field_spell_out(field, plan);
    return verdict;
}

LlkVerdict llk_solve(const LlkPosition *position, LlkBudget budget, GArray **solution)
{
    g_return_val_if_fail(budget.is_spent != NULL, LLK_VERDICT_UNKNOWN);

    LlkPlan plan = {0};
    LlkField field;

    llk_field_init(&field, position);
    return solve(&field, &plan, budget, solution);
}

/* Plays pairs for as long as they are legal, and notes which tiles they were. */
static void play_pairs(LlkField *field, const GArray *pairs, LlkPlan *played)
{
    for (guint i = 0; i < pairs->len; i++) {
        const LlkPair pair = g_array_index(pairs, LlkPair, i);

        if (!llk_field_has_tile(field, pair.first) || !llk_field_has_tile(field, pair.second))
            return;

        const LlkMatch match = {field->tile_at[pair.first.row][pair.first.column],
                                field->tile_at[pair.second.row][pair.second.column]};
        if (!is_legal(field, match))
            return;
        llk_field_play(field, match, NULL);
        llk_plan_add(played, match);
    }
}

/* A move that takes tiles from two planned matches leaves their partners to each other, at the
 * earlier of the two turns. `known` covers every tile; spent matches come to hold removed ones. */
static void rejoin_partners(LlkPlan *known, const LlkPlan *played)
{
    int turn_of[LLK_MAX_CELLS] = {0};

    for (int turn = 0; turn < known->count; turn++)
        turn_of[known->matches[turn].first] = turn_of[known->matches[turn].second] = turn;

    for (int i = 0; i < played->count; i++) {
        const LlkMatch move = played->matches[i];
        const int a = turn_of[move.first];
        const int b = turn_of[move.second];

        if (a == b)
            continue;

        const LlkMatch rest = {llk_match_other(known->matches[a], move.first),
                               llk_match_other(known->matches[b], move.second)};

        known->matches[MIN(a, b)] = rest;
        known->matches[MAX(a, b)] = move;
        turn_of[rest.first] = turn_of[rest.second] = MIN(a, b);
    }
}

static LlkTile renumber(const LlkField *from, const LlkField *to, LlkTile tile)
{
    const LlkSpot spot = llk_field_spot(from, tile);

    return to->tile_at[spot.row][spot.column];
}

LlkVerdict llk_solve_following(const LlkPosition *known, const GArray *known_solution,
                               const GArray *moves, LlkBudget budget, GArray **solution)
{
    g_return_val_if_fail(budget.is_spent != NULL, LLK_VERDICT_UNKNOWN);

    LlkPlan known_plan = {0};
    LlkPlan played = {0};
    LlkPlan plan = {0};
    LlkPosition position;
    LlkField followed;
    LlkField field;

    llk_field_init(&followed, known);
    field = followed;
    play_pairs(&field, known_solution, &known_plan);
    play_pairs(&followed, moves, &played);
    g_return_val_if_fail((guint)played.count == moves->len, LLK_VERDICT_UNKNOWN);

    if (field.n_left == 0)
        rejoin_partners(&known_plan, &played);
    else
        known_plan.count = 0;

    llk_field_to_position(&followed, &position);
    llk_field_init(&field, &position);
    for (int i = 0; i < known_plan.count; i++) {
        const LlkMatch match = known_plan.matches[i];

        if (!followed.is_removed[match.first])
            llk_plan_add(&plan, (LlkMatch){renumber(&followed, &field, match.first),
                                           renumber(&followed, &field, match.second)});
    }
    return solve(&field, &plan, budget, solution);
}

#include "core/deal-repair.h"

#define MAX_THEFTS 8

/* One replay of the plan with a change in it. */
typedef struct {
    LlkRepair *repair;
    LlkField field;
    LlkPlan played;
    LlkPlan waiting; /* matches that had no line when their turn came */
    LlkTile partner[LLK_MAX_CELLS];
    LlkTile thief; /* a tile with no partner, which is to take another's */
    int first_theft;
    int thefts_left;
} Trial;

static int roll(const Trial *trial, int bound)
{
    return llk_random_below(trial->repair->random, bound);
}

static void play(Trial *trial, LlkMatch match)
{
    llk_field_play(&trial->field, match, NULL);
    llk_plan_add(&trial->played, match);
    trial->repair->meter->work += LLK_WORK_PER_MOVE;
}

static void break_match(Trial *trial, LlkTile tile)
{
    const LlkTile partner = trial->partner[tile];

    if (partner != LLK_NO_TILE)
        trial->partner[partner] = trial->partner[tile] = LLK_NO_TILE;
}

static int list_partners(const Trial *trial, LlkTile tile, LlkTile partners[LLK_MAX_CELLS])
{
    const int reached = llk_field_reach(&trial->field, tile, partners);
    int count = 0;

    trial->repair->meter->work += LLK_WORK_PER_REACH + reached / 2;
    for (int i = 0; i < reached; i++)
        if (trial->repair->ignores_types ||
            trial->field.type[partners[i]] == trial->field.type[tile])
            partners[count++] = partners[i];
    return count;
}

/* Where the types are still to be given, matching neighbours would deal twins side by side. */
static gboolean gives_away(const Trial *trial, LlkTile a, LlkTile b)
{
    return trial->repair->ignores_types && llk_field_are_neighbours(&trial->repair->start, a, b);
}

static LlkTile pick_partner(const Trial *trial, LlkTile tile, const LlkTile *partners, int count)
{
    const int first = roll(trial, count);

    for (int i = 0; i < count; i++)
        if (!gives_away(trial, tile, partners[(first + i) % count]))
            return partners[(first + i) % count];
    return LLK_NO_TILE;
}

/* Each theft passes the lack of a partner on to another tile, until two that lack one meet.
 * Preferring tiles that were seldom freed keeps it from going round in circles. */
static void steal(Trial *trial)
{
    guint32 *times_freed = trial->repair->times_freed;
    LlkTile partners[LLK_MAX_CELLS];

    while (trial->thefts_left > 0) {
        const int count = list_partners(trial, trial->thief, partners);
        guint64 lowest_cost = G_MAXUINT64;
        LlkTile taken = LLK_NO_TILE;

        for (int i = 0; i < count; i++) {
            const LlkTile freed = trial->partner[partners[i]];
            const guint64 wear = freed == LLK_NO_TILE ? 0 : times_freed[freed] + (guint64)1;
            const guint64 penalty = gives_away(trial, trial->thief, partners[i]) ? 1 : 0;
            const guint64 cost = (wear + penalty) * 64 + (guint64)roll(trial, 128);

            if (cost < lowest_cost) {
                lowest_cost = cost;
                taken = partners[i];
            }
        }
        if (taken == LLK_NO_TILE)
            return;

        play(trial, (LlkMatch){trial->thief, taken});
        trial->thief = trial->partner[taken];
        break_match(trial, taken);
        if (trial->thief == LLK_NO_TILE) {
            trial->thefts_left = 0;
        } else {
            trial->thefts_left--;
            times_freed[trial->thief]++;
        }
    }
}

static void play_waiting(Trial *trial)
{
    LlkPlan *waiting = &trial->waiting;
    int kept = 0;

    trial->repair->meter->work += waiting->count;
    for (int i = 0; i < waiting->count; i++) {
        const LlkMatch match = waiting->matches[i];

        if (trial->partner[match.first] != match.second)
            continue;
        if (llk_field_connects(&trial->field, match.first, match.second))
            play(trial, match);
        else
            waiting->matches[kept++] = match;
    }
    waiting->count = kept;
}

static gboolean follow(Trial *trial, const LlkPlan *plan)
{
    for (int turn = 0; turn < plan->count; turn++) {
        if (turn >= trial->first_theft)
            steal(trial);
        llk_plan_add(&trial->waiting, plan->matches[turn]);
        play_waiting(trial);
        if (!llk_meter_spend(trial->repair->meter, 1))
            return FALSE;
    }
    for (int before = -1; before != trial->played.count;) {
        before = trial->played.count;
        play_waiting(trial);
        if (!llk_meter_spend(trial->repair->meter, 1))
            return FALSE;
    }
    return TRUE;
}

/* Plays at random until no match is left, giving one away only after a pass that found no other. */
static gboolean finish(Trial *trial)
{
    const LlkField *field = &trial->field;
    LlkTile partners[LLK_MAX_CELLS];
    LlkTile tiles[LLK_MAX_CELLS];
    int n_tiles = 0;

    for (LlkTile tile = 0; tile < field->n_tiles; tile++)
        if (!field->is_removed[tile])
            tiles[n_tiles++] = tile;

    for (int idle_passes = 0; idle_passes < (trial->repair->ignores_types ? 2 : 1);) {
        const gboolean is_choosy = idle_passes++ == 0;

        for (int untried = n_tiles; untried > 0; untried--) {
            const int pick = roll(trial, untried);
            const LlkTile tile = tiles[pick];
            const int count = field->is_removed[tile] ? 0 : list_partners(trial, tile, partners);
            const LlkTile partner =
                count > 0 ? pick_partner(trial, tile, partners, count) : LLK_NO_TILE;

            tiles[pick] = tiles[untried - 1];
            tiles[untried - 1] = tile;
            if (partner != LLK_NO_TILE || (count > 0 && !is_choosy)) {
                play(trial, (LlkMatch){tile, partner != LLK_NO_TILE ? partner : partners[0]});
                idle_passes = 0;
            }
            if (!llk_meter_spend(trial->repair->meter, 1))
                return FALSE;
        }
    }
    return TRUE;
}

/* With `seen_from`, only among the cells that a line joins to it. */
static gboolean pick_free_cell(const Trial *trial, const LlkPlace *seen_from, LlkPlace *picked)
{
    const LlkField *field = &trial->field;
    int count = 0;

    for (int row = 1; row <= field->lines[LLK_ROWS]; row++) {
        for (int column = 1; column <= field->lines[LLK_COLUMNS]; column++) {
            const LlkPlace place = {{(guint8)row, (guint8)column}};

            if (field->taken[LLK_ROWS][row] & llk_bit(column))
                continue;
            trial->repair->meter->work++;
            if ((seen_from == NULL || llk_field_joins(field, *seen_from, place)) &&
                roll(trial, ++count) == 0)
                *picked = place;
        }
    }
    return count > 0;
}

/* Moves one leftover anywhere, or two to where they can be matched at once. */
static void relocate(Trial *trial, LlkTile leftover)
{
    const LlkRepair *repair = trial->repair;
    const LlkTile other = repair->leftovers[roll(trial, repair->n_leftovers)];
    LlkField *field = &trial->field;
    LlkPlace place = field->place[leftover];

    llk_field_lift(field, leftover);
    pick_free_cell(trial, NULL, &place);
    llk_field_put(field, leftover, place);
    if (other != leftover) {
        place = field->place[other];
        llk_field_lift(field, other);
        pick_free_cell(trial, &field->place[leftover], &place);
        llk_field_put(field, other, place);
        trial->partner[leftover] = other;
        trial->partner[other] = leftover;
        llk_plan_add(&trial->waiting, (LlkMatch){leftover, other});
    }
    llk_field_settle(field);
}

static void break_matches_around(Trial *trial, LlkTile leftover)
{
    const LlkField *field = &trial->field;
    const LlkSpot centre = llk_field_spot(field, leftover);
    const int radius = 1 + roll(trial, 4);

    for (LlkTile tile = 0; tile < field->n_tiles; tile++) {
        const gboolean is_near = llk_spot_distance(centre, llk_field_spot(field, tile)) <= radius;
        const gboolean is_twin =
            !trial->repair->ignores_types && field->type[tile] == field->type[leftover];

        if ((is_near || is_twin) && roll(trial, 2) == 0)
            break_match(trial, tile);
    }
}

static void choose_change(Trial *trial)
{
    const LlkRepair *repair = trial->repair;
    const LlkTile leftover = repair->leftovers[roll(trial, repair->n_leftovers)];
    const int turn = roll(trial, repair->plan.count + 1);
    const int kind = roll(trial, repair->may_relocate ? 16 : 8);

    if (kind < 5) {
        trial->thief = leftover;
        trial->first_theft = roll(trial, 2) == 0 ? turn : 0;
        trial->thefts_left = 1 + roll(trial, 1 + roll(trial, MAX_THEFTS));
    } else if (kind < 7) {
        break_matches_around(trial, leftover);
    } else if (kind < 8) {
        for (int i = turn; i < repair->plan.count; i++)
            break_match(trial, repair->plan.matches[i].first);
    } else {
        relocate(trial, leftover);
    }
}

/* A slightly worse plan is sometimes kept, to get out of a dead end. */
static gboolean is_worth_keeping(const Trial *trial)
{
    const int before = trial->repair->n_leftovers;
    const int after = trial->field.n_left;

    return before == 0 || after <= before || (after == before + 2 && roll(trial, 8 * before) == 0);
}

gboolean llk_deal_repair_step(LlkRepair *repair)
{
    Trial trial = {.repair = repair, .field = repair->start};

    repair->meter->work += 64 + repair->start.n_tiles / 4;
    for (int tile = 0; tile < repair->start.n_tiles; tile++)
        trial.partner[tile] = LLK_NO_TILE;
    for (int i = 0; i < repair->plan.count; i++) {
        const LlkMatch match = repair->plan.matches[i];

        trial.partner[match.first] = match.second;
        trial.partner[match.second] = match.first;
    }
    if (repair->n_leftovers > 0)
        choose_change(&trial);

    const LlkField start = trial.field;

    play_waiting(&trial);
    if (!follow(&trial, &repair->plan) || !finish(&trial) || !is_worth_keeping(&trial))
        return FALSE;

    repair->start = start;
    repair->plan = trial.played;
    repair->n_leftovers = 0;
    for (LlkTile tile = 0; tile < trial.field.n_tiles; tile++)
        if (!trial.field.is_removed[tile])
            repair->leftovers[repair->n_leftovers++] = tile;
    return repair->n_leftovers == 0;
}

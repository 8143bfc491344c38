#include "core/log.h"

#include "core/item-rules.h"
#include "core/packing.h"

/* A slip costs little, and guessing costs the race: tests/race/test-guessing.c simulates both. */
#define FIRST_PENALTY_MS 2000
#define PENALTY_GROWTH_MS 1000
#define LONGEST_PENALTY_MS 6000

struct LlkLog {
    int time_limit;
    gboolean is_race;
    gboolean keeps_no_steps;
    LlkItemMarks marks; /* as dealt */
    GArray *commands;

    LlkHistory *history;
    LlkScore score;
    LlkItemState items;
    int pairs_dealt;
    int pairs_left;
    gint64 elapsed_ms;
    gint64 penalty_ends_ms;
    int n_mistakes;
    guint32 kinds_seen; /* a bit for each LlkCommandKind */
};

LlkLog *llk_log_new(const LlkPosition *deal, GArray *proof, int time_limit)
{
    LlkLog *log = g_new0(LlkLog, 1);

    log->time_limit = time_limit;
    log->commands = g_array_new(FALSE, FALSE, sizeof(LlkCommand));
    g_array_set_clear_func(log->commands, (GDestroyNotify)llk_command_clear);
    log->history = llk_history_new(deal, proof);
    log->pairs_dealt = log->pairs_left = llk_position_count_tiles(deal) / 2;
    return log;
}

LlkLog *llk_log_new_for_race(const LlkPosition *deal, GArray *proof, const LlkItemMarks *marks)
{
    LlkLog *log = llk_log_new(deal, proof, 0);

    log->is_race = TRUE;
    log->marks = log->items.marks = *marks;
    return log;
}

void llk_log_keep_no_steps(LlkLog *log)
{
    g_return_if_fail(log->is_race);

    log->keeps_no_steps = TRUE;
}

void llk_log_free(LlkLog *log)
{
    g_array_unref(log->commands);
    llk_history_free(log->history);
    g_free(log);
}

int llk_log_length(const LlkLog *log)
{
    return (int)log->commands->len;
}

const LlkCommand *llk_log_command(const LlkLog *log, int index)
{
    g_assert(index >= 0 && index < llk_log_length(log));

    return &g_array_index(log->commands, LlkCommand, index);
}

const LlkStep *llk_log_deal(const LlkLog *log)
{
    return llk_history_step(log->history, 0);
}

int llk_log_time_limit(const LlkLog *log)
{
    return log->time_limit;
}

const LlkHistory *llk_log_history(const LlkLog *log)
{
    return log->history;
}

const LlkPosition *llk_log_position(const LlkLog *log)
{
    return llk_history_position(log->history);
}

const LlkScore *llk_log_score(const LlkLog *log)
{
    return &log->score;
}

const LlkItemState *llk_log_items(const LlkLog *log)
{
    return &log->items;
}

int llk_log_pairs_left(const LlkLog *log)
{
    return log->pairs_left;
}

int llk_log_fuse_length(const LlkLog *log)
{
    return llk_trait_fuse_length(log->pairs_dealt);
}

int llk_log_fuse_left(const LlkLog *log)
{
    return MAX(llk_log_fuse_length(log) - log->score.pairs_paid, 0);
}

int llk_log_seconds_earned(const LlkLog *log)
{
    return LLK_SECONDS_PER_FIRECRACKER * log->score.firecrackers_paid;
}

static int get_extended_limit(const LlkLog *log)
{
    return log->time_limit > 0 ? log->time_limit + llk_log_seconds_earned(log) : 0;
}

gint64 llk_log_elapsed_ms(const LlkLog *log)
{
    return log->elapsed_ms;
}

gint64 llk_log_deadline_ms(const LlkLog *log)
{
    return log->time_limit > 0 && !llk_log_has(log, LLK_COMMAND_KEEP_PLAYING)
               ? get_extended_limit(log) * (gint64)1000
               : G_MAXINT64;
}

int llk_log_count_mistakes(const LlkLog *log)
{
    return log->n_mistakes;
}

gint64 llk_log_penalty_ends_ms(const LlkLog *log)
{
    return log->penalty_ends_ms;
}

gint64 llk_log_penalty_owed_ms(const LlkLog *log, const LlkCommand *command)
{
    const gboolean tries_a_pair = command->kind == LLK_COMMAND_MATCH ||
                                  command->kind == LLK_COMMAND_AUTO_MATCH ||
                                  command->kind == LLK_COMMAND_MISTAKE;

    return tries_a_pair && command->time_ms < log->penalty_ends_ms
               ? log->penalty_ends_ms - MAX(command->time_ms, 0)
               : 0;
}

gboolean llk_log_is_race(const LlkLog *log)
{
    return log->is_race;
}

gboolean llk_log_has(const LlkLog *log, LlkCommandKind kind)
{
    return (log->kinds_seen & 1U << kind) != 0;
}

gboolean llk_log_is_started(const LlkLog *log)
{
    return (log->kinds_seen & ~(1U << LLK_COMMAND_FREE_SHUFFLE)) != 0;
}

gboolean llk_log_is_won(const LlkLog *log)
{
    return log->pairs_left == 0;
}

gboolean llk_log_is_lost(const LlkLog *log)
{
    return !llk_log_is_won(log) && log->elapsed_ms >= llk_log_deadline_ms(log);
}

static int pay_for_firecrackers(LlkLog *log, const LlkOutcome *outcome)
{
    const int count = (outcome->traits[0] == LLK_TRAIT_FIRECRACKER) +
                      (outcome->traits[1] == LLK_TRAIT_FIRECRACKER);

    if (count == 0 || llk_log_fuse_left(log) == 0)
        return 0;
    return llk_score_add_firecrackers(
        &log->score, count,
        llk_position_count_trait(&llk_log_deal(log)->position, LLK_TRAIT_FIRECRACKER) -
            llk_position_count_trait(llk_log_position(log), LLK_TRAIT_FIRECRACKER));
}

static gboolean match(LlkLog *log, const LlkCommand *command, LlkEffect *effect)
{
    const int pairs_removed = log->pairs_dealt - log->pairs_left + 1;
    const int earned_before = log->score.earned;

    if (command->time_ms < log->items.blind_until_ms ||
        llk_history_play(log->history, command->pair, &effect->outcome) != LLK_MOVE_LEGAL)
        return FALSE;
    if (log->is_race)
        llk_item_rules_earn(&log->items, effect->outcome.type);
    if (command->kind == LLK_COMMAND_MATCH) {
        effect->firecrackers = pay_for_firecrackers(log, &effect->outcome);
        llk_score_add_match(&log->score, pairs_removed, command->time_ms);
    } else {
        llk_score_add_assisted_match(&log->score, pairs_removed);
    }
    effect->matched = TRUE;
    effect->points = log->score.earned - earned_before;
    return TRUE;
}

static gboolean hint(LlkLog *log, const LlkCommand *command)
{
    LlkPosition position = *llk_log_position(log);

    if (llk_move_play(&position, command->pair, NULL) != LLK_MOVE_LEGAL)
        return FALSE;
    llk_score_charge(&log->score, LLK_COST_HINT);
    return TRUE;
}

static gboolean mistake(LlkLog *log, const LlkCommand *command)
{
    LlkPosition position = *llk_log_position(log);

    if (log->n_mistakes == LLK_MAX_MISTAKES || command->time_ms < log->items.blind_until_ms ||
        llk_move_play(&position, command->pair, NULL) != LLK_MOVE_DIFFERENT_TYPES)
        return FALSE;
    log->penalty_ends_ms =
        command->time_ms +
        MIN(FIRST_PENALTY_MS + PENALTY_GROWTH_MS * log->n_mistakes, LONGEST_PENALTY_MS);
    log->n_mistakes++;
    llk_score_end_combo(&log->score);
    return TRUE;
}

static gboolean shuffle(LlkLog *log, const LlkCommand *command, LlkEffect *effect)
{
    const LlkPosition *before = llk_log_position(log);
    const gboolean is_free = command->kind == LLK_COMMAND_FREE_SHUFFLE;
    LlkPosition after = *before;

    if (command->cells == NULL || !llk_unpack_cells(command->cells, &after) ||
        !llk_position_is_rearrangement(before, &after) || (is_free && llk_move_exists(before)))
        return FALSE;
    llk_history_add_shuffle(log->history, is_free ? LLK_STEP_AUTO_SHUFFLE : LLK_STEP_SHUFFLE,
                            &after, command->proof);
    if (!is_free)
        llk_score_charge(&log->score, LLK_COST_SHUFFLE);
    effect->rearranged = TRUE;
    return TRUE;
}

static gboolean seek(LlkLog *log, const LlkCommand *command, LlkEffect *effect)
{
    if (command->step < 0 || command->step >= llk_history_length(log->history))
        return FALSE;
    if (command->step < llk_history_index(log->history))
        llk_score_charge(&log->score, LLK_COST_UNDO);
    llk_history_seek(log->history, command->step);
    effect->rearranged = TRUE;
    return TRUE;
}

static gboolean play_item(LlkLog *log, const LlkCommand *command, LlkEffect *effect)
{
    LlkPosition position = *llk_log_position(log);

    if (!llk_item_rules_play(&log->items, &position, &llk_log_deal(log)->position, command))
        return FALSE;
    effect->rearranged = !llk_position_equal(&position, llk_log_position(log));
    if (effect->rearranged)
        llk_history_add_shuffle(log->history, LLK_STEP_ITEM, &position, NULL);
    return TRUE;
}

static gboolean allows(const LlkLog *log, LlkCommandKind kind)
{
    switch (kind) {
    case LLK_COMMAND_CLOCK:
    case LLK_COMMAND_MATCH:
    case LLK_COMMAND_MISTAKE:
    case LLK_COMMAND_FREE_SHUFFLE:
        return TRUE;
    case LLK_COMMAND_USE:
    case LLK_COMMAND_HIT:
    case LLK_COMMAND_BLOCK:
        return log->is_race;
    default:
        return !log->is_race;
    }
}

static gboolean apply(LlkLog *log, const LlkCommand *command, LlkEffect *effect)
{
    switch (command->kind) {
    case LLK_COMMAND_CLOCK:
    case LLK_COMMAND_KEEP_PLAYING:
        return TRUE;
    case LLK_COMMAND_MATCH:
    case LLK_COMMAND_AUTO_MATCH:
        return match(log, command, effect);
    case LLK_COMMAND_HINT:
        return hint(log, command);
    case LLK_COMMAND_MISTAKE:
        return mistake(log, command);
    case LLK_COMMAND_SHUFFLE:
    case LLK_COMMAND_FREE_SHUFFLE:
        return shuffle(log, command, effect);
    case LLK_COMMAND_SEEK:
        return seek(log, command, effect);
    case LLK_COMMAND_SET_SCORE:
        log->score = command->score;
        return TRUE;
    case LLK_COMMAND_USE:
    case LLK_COMMAND_HIT:
    case LLK_COMMAND_BLOCK:
        return play_item(log, command, effect);
    }
    return FALSE;
}

/* At the deadline only the clock may speak. An import says last how its game stood, even a
 * finished one, and nothing before that has a time. */
static gboolean is_in_time(const LlkLog *log, const LlkCommand *command)
{
    const gint64 deadline = llk_log_deadline_ms(log);

    if (command->time_ms < log->elapsed_ms || command->time_ms > deadline ||
        (log->is_race && llk_log_penalty_owed_ms(log, command) > 0))
        return FALSE;
    if (command->kind == LLK_COMMAND_KEEP_PLAYING)
        return llk_log_is_lost(log);
    if (command->kind == LLK_COMMAND_SET_SCORE)
        return log->elapsed_ms == 0 && !llk_log_has(log, LLK_COMMAND_SET_SCORE);
    return !llk_log_is_won(log) && !llk_log_is_lost(log) &&
           (command->time_ms < deadline || command->kind == LLK_COMMAND_CLOCK);
}

gboolean llk_log_append(LlkLog *log, const LlkCommand *command, LlkEffect *effect)
{
    LlkEffect unwanted;

    if (effect == NULL)
        effect = &unwanted;
    effect->matched = effect->rearranged = FALSE;
    effect->points = effect->firecrackers = 0;
    if (!allows(log, command->kind) || !is_in_time(log, command) || !apply(log, command, effect))
        return FALSE;

    const LlkCommand copy = llk_command_copy(command);

    g_array_append_val(log->commands, copy);
    if (log->keeps_no_steps)
        llk_history_forget(log->history);
    log->elapsed_ms = copy.time_ms;
    log->kinds_seen |= 1U << copy.kind;
    if (effect->matched || effect->rearranged)
        log->pairs_left = llk_position_count_tiles(llk_log_position(log)) / 2;
    if (effect->matched && llk_log_is_won(log))
        llk_score_add_time_bonus(&log->score,
                                 (int)MAX(get_extended_limit(log) - log->elapsed_ms / 1000, 0));
    return TRUE;
}

LlkLog *llk_log_replay(const LlkLog *log, int length)
{
    const LlkStep *deal = llk_log_deal(log);
    LlkLog *replayed = log->is_race
                           ? llk_log_new_for_race(&deal->position, deal->proof, &log->marks)
                           : llk_log_new(&deal->position, deal->proof, log->time_limit);

    for (int i = 0; i < length; i++)
        llk_log_append(replayed, llk_log_command(log, i), NULL);
    return replayed;
}

#include "game/race/runner.h"

#include "core/item-effects.h"
#include "core/open-pairs.h"
#include "core/packing.h"
#include "core/player.h"
#include "core/rival.h"
#include "game/job.h"

typedef struct {
    LlkSource source;
    gpointer driver;
    void (*reschedule)(gpointer driver);
    LlkRace *race;
    LlkGame *game;
    LlkRacer *racer;
    int seat;
    guint64 seed;
    LlkJob *shuffle;
    LlkCommand plan;    /* with a time of LLK_NEVER when there is none */
    int planned_length; /* of the log that it was made for */
    gint64 noticed_ms;  /* when the next attack became known here, or LLK_NEVER */
} Runner;

typedef struct {
    LlkCommand command;
    LlkPosition position;
    LlkPosition deal;
    GArray *proof;
    LlkRandom random;
    gboolean has_words;
} Shuffle;

static const LlkLog *get_log(const Runner *runner)
{
    return llk_game_get_log(runner->game);
}

static LlkRandom new_random(const Runner *runner)
{
    return (LlkRandom){~runner->seed + (guint64)llk_log_length(get_log(runner))};
}

static gboolean is_playing(const Runner *runner)
{
    return llk_race_is_running(runner->race) &&
           llk_lane_is_playing(llk_race_get_lane(runner->race, runner->seat));
}

static gboolean is_far(const Runner *runner)
{
    return llk_race_get_heard_ms(runner->race, runner->seat) != LLK_NEVER;
}

/* Takes over the command, and gives it the seat's present time. */
static gboolean give(Runner *runner, LlkCommand command)
{
    g_auto(LlkEntry) entry = {.kind = LLK_ENTRY_COMMAND, .seat = runner->seat, .command = command};
    const gint64 race_ms = llk_race_get_time_ms(runner->race);
    const gint64 now_ms = MIN(race_ms, llk_race_get_heard_ms(runner->race, runner->seat));

    entry.command.time_ms = MAX(MAX(now_ms, command.time_ms), llk_log_elapsed_ms(get_log(runner)));
    return llk_race_append(runner->race, &entry);
}

static void find_shuffle(gpointer data, const LlkJob *job)
{
    Shuffle *shuffle = data;
    LlkPosition position = shuffle->position;

    llk_item_shuffle(&position, &shuffle->deal, shuffle->proof, &shuffle->random);
    if (shuffle->has_words)
        llk_open_pairs(&position, &shuffle->position, &shuffle->random, NULL);
    shuffle->command.cells = llk_pack_cells(&position);
}

static void on_shuffled(gpointer owner, gpointer data)
{
    Runner *runner = owner;
    const Shuffle *shuffle = data;
    g_autoptr(GObject) driver = g_object_ref(runner->driver);

    if (llk_position_equal(&shuffle->position, llk_game_get_position(runner->game))) {
        give(runner, llk_command_copy(&shuffle->command));
    } else if (shuffle->command.kind == LLK_COMMAND_USE) {
        /* The board changed meanwhile, and the item is still owed. */
        runner->plan = shuffle->command;
        runner->plan.cells = NULL;
        runner->planned_length = llk_log_length(get_log(runner));
    }
    runner->reschedule(driver);
}

static void shuffle_free(gpointer data)
{
    Shuffle *shuffle = data;

    llk_command_clear(&shuffle->command);
    g_array_unref(shuffle->proof);
    g_free(shuffle);
}

static void start_shuffle(Runner *runner, LlkCommand command)
{
    static const LlkJobKind kind = {find_shuffle, on_shuffled, shuffle_free};
    const LlkRaceSetup *setup = llk_race_get_setup(runner->race);
    Shuffle *shuffle = g_new(Shuffle, 1);

    *shuffle = (Shuffle){command,
                         *llk_game_get_position(runner->game),
                         setup->deal,
                         g_array_ref(setup->proof),
                         new_random(runner),
                         setup->words != NULL};
    llk_job_start(&runner->shuffle, &kind, runner, shuffle);
    llk_job_wait(&runner->shuffle, llk_race_get_clock(runner->race)->patience_ms);
}

/* Fills in what the item needs, and gives the command. */
static gboolean use(Runner *runner, LlkCommand command, int target)
{
    const LlkPosition *position = llk_game_get_position(runner->game);

    if (command.item == LLK_ITEM_SHUFFLE) {
        start_shuffle(runner, command);
        return TRUE;
    }
    if (command.item == LLK_ITEM_COMPASS)
        llk_player_find_plainest(position, &command.pair);
    else if (command.item == LLK_ITEM_BOMB)
        command.pair = llk_item_aim_bomb(position, &llk_log_items(get_log(runner))->marks,
                                         llk_board_get_selection(llk_game_get_board(runner->game)));
    else if (llk_item_is_attack(command.item))
        command.target = target;
    if (!give(runner, command))
        return FALSE;
    if (command.item == LLK_ITEM_COMPASS &&
        llk_racer_get_seat(runner->racer)->kind == LLK_SEAT_PERSON)
        llk_game_show_hint(runner->game, command.pair);
    return TRUE;
}

gboolean llk_runner_can_use(LlkSource *source, int slot, int target)
{
    const Runner *runner = (Runner *)source;
    const LlkItem item = llk_racer_get_item(runner->racer, slot);

    if (item == LLK_ITEM_NONE || !is_playing(runner) ||
        llk_racer_get_state(runner->racer) != LLK_RACER_RACING)
        return FALSE;
    if (llk_item_is_attack(item))
        return target != LLK_NO_SEAT;
    if (item == LLK_ITEM_SHIELD)
        return !llk_racer_is_shielded(runner->racer);
    return runner->shuffle == NULL && !llk_game_is_concealed(runner->game) &&
           llk_move_exists(llk_game_get_position(runner->game));
}

gboolean llk_runner_use(LlkSource *source, int slot, int target)
{
    Runner *runner = (Runner *)source;
    const LlkCommand command = {
        .kind = LLK_COMMAND_USE, .item = llk_racer_get_item(runner->racer, slot), .slot = slot};

    return llk_runner_can_use(source, slot, target) && use(runner, command, target);
}

static void land(Runner *runner, const LlkAttack *attack)
{
    LlkCommand command = {
        .kind = LLK_COMMAND_HIT, .time_ms = attack->lands_ms, .item = attack->item};
    LlkPosition position = *llk_game_get_position(runner->game);
    LlkRandom random = new_random(runner);

    if (llk_racer_is_shielded(runner->racer)) {
        command.kind = LLK_COMMAND_BLOCK;
    } else if (attack->item == LLK_ITEM_MIRROR) {
        llk_item_mirror(&position);
        command.cells = llk_pack_cells(&position);
    } else if (attack->item == LLK_ITEM_OBSTACLE) {
        llk_item_obstruct(&position, llk_game_get_deal(runner->game), &random);
        command.cells = llk_pack_cells(&position);
    }
    runner->noticed_ms = LLK_NEVER;
    give(runner, command);
}

void llk_runner_land(LlkSource *source)
{
    Runner *runner = (Runner *)source;
    LlkAttack attack;

    if (llk_racer_get_threat(runner->racer) != LLK_ITEM_NONE &&
        llk_lane_get_incoming(llk_race_get_lane(runner->race, runner->seat), &attack))
        land(runner, &attack);
}

/* An order that arrives late is still given its whole warning. */
static gint64 get_landing_ms(Runner *runner, LlkAttack *attack)
{
    if (is_far(runner) ||
        !llk_lane_get_incoming(llk_race_get_lane(runner->race, runner->seat), attack))
        return LLK_NEVER;
    if (runner->noticed_ms == LLK_NEVER)
        runner->noticed_ms = llk_race_get_time_ms(runner->race);
    return MAX(attack->lands_ms, runner->noticed_ms + LLK_WARNING_MS);
}

/* A computer saves its attack while the leader is dealing with another. */
static int find_open_target(const Runner *runner)
{
    const int target = llk_race_get_default_target(runner->race, runner->seat);
    const gint64 lands_ms = llk_race_get_time_ms(runner->race) + LLK_WARNING_MS;

    return target != LLK_NO_SEAT && llk_race_get_next_attack_ms(runner->race, target) <= lands_ms
               ? target
               : LLK_NO_SEAT;
}

static void plan(Runner *runner)
{
    const LlkSeat *seat = llk_racer_get_seat(runner->racer);
    const LlkLog *log = get_log(runner);
    const gint64 start_ms = llk_race_setup_start_ms(llk_race_get_setup(runner->race), runner->seat);

    runner->planned_length = llk_log_length(log);
    if (seat->kind == LLK_SEAT_COMPUTER)
        runner->plan = llk_rival_plan(log, runner->seed, seat->pace, start_ms,
                                      find_open_target(runner) != LLK_NO_SEAT);
    else
        runner->plan =
            (LlkCommand){.kind = LLK_COMMAND_FREE_SHUFFLE,
                         .time_ms = llk_move_exists(llk_log_position(log)) ? LLK_NEVER : start_ms};
}

static gint64 get_plan_ms(Runner *runner)
{
    if (runner->shuffle != NULL)
        return LLK_NEVER;
    if (runner->planned_length != llk_log_length(get_log(runner)))
        plan(runner);
    return runner->plan.time_ms;
}

static void follow_plan(Runner *runner)
{
    const LlkCommand command = runner->plan;
    const int target = find_open_target(runner);

    if (command.kind == LLK_COMMAND_FREE_SHUFFLE)
        start_shuffle(runner, command);
    else if (command.kind == LLK_COMMAND_MATCH)
        give(runner, command);
    else if (llk_item_is_attack(command.item) && target == LLK_NO_SEAT)
        plan(runner);
    else
        use(runner, command, target);
}

static gint64 get_due_ms(LlkSource *source)
{
    Runner *runner = (Runner *)source;
    LlkAttack attack;

    if (!is_playing(runner))
        return LLK_NEVER;

    const gint64 landing_ms = get_landing_ms(runner, &attack);
    const gint64 plan_ms = get_plan_ms(runner);

    return MIN(landing_ms, plan_ms);
}

/* Gives at most one command. */
static void run(LlkSource *source)
{
    Runner *runner = (Runner *)source;
    const gint64 now_ms = llk_race_get_time_ms(runner->race);
    LlkAttack attack = {0};

    if (!is_playing(runner))
        return;
    if (get_landing_ms(runner, &attack) <= now_ms)
        land(runner, &attack);
    else if (get_plan_ms(runner) <= now_ms)
        follow_plan(runner);
}

static void runner_free(LlkSource *source)
{
    llk_job_cancel(&((Runner *)source)->shuffle);
    g_free(source);
}

LlkSource *llk_runner_new(LlkRace *race, int seat, gpointer driver,
                          void (*reschedule)(gpointer driver))
{
    Runner *runner = g_new0(Runner, 1);
    LlkRandom seeds = {llk_race_get_setup(race)->seed};

    runner->source = (LlkSource){get_due_ms, run, runner_free};
    runner->driver = driver;
    runner->reschedule = reschedule;
    runner->race = race;
    runner->seat = seat;
    runner->racer = llk_race_get_racer(race, seat);
    runner->game = llk_racer_get_game(runner->racer);
    runner->noticed_ms = LLK_NEVER;
    for (int i = 0; i <= seat; i++)
        runner->seed = llk_random_next(&seeds);
    return &runner->source;
}

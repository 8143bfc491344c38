#include "game/race/race-log.h"

#include "game/words/word-sides.h"

struct LlkRaceLog {
    LlkRaceSetup *setup;
    GPtrArray *entries;
    LlkLane lanes[LLK_MAX_SEATS];
    LlkLane *standings[LLK_MAX_SEATS];
    int n_finished;
    int n_done;
    int n_removed;
};

const LlkRaceSetup *llk_race_log_setup(const LlkRaceLog *log)
{
    return log->setup;
}

int llk_race_log_length(const LlkRaceLog *log)
{
    return (int)log->entries->len;
}

const LlkEntry *llk_race_log_entry(const LlkRaceLog *log, int index)
{
    g_assert(index >= 0 && index < llk_race_log_length(log));

    return g_ptr_array_index(log->entries, index);
}

static gboolean is_seat(const LlkRaceLog *log, int seat)
{
    return seat >= 0 && seat < log->setup->n_seats;
}

const LlkLane *llk_race_log_lane(const LlkRaceLog *log, int seat)
{
    g_assert(is_seat(log, seat));

    return &log->lanes[seat];
}

const LlkLane *llk_race_log_lane_in_place(const LlkRaceLog *log, int place)
{
    g_assert(is_seat(log, place - 1));

    return log->standings[place - 1];
}

int llk_race_log_count_places(const LlkRaceLog *log)
{
    return log->setup->n_seats - log->n_removed;
}

gboolean llk_race_log_rename(LlkRaceLog *log, int seat, const char *name)
{
    g_assert(is_seat(log, seat));

    const LlkSeat before = log->setup->seats[seat];

    llk_seat_set_name(&log->setup->seats[seat], name);
    return !g_str_equal(before.name, log->setup->seats[seat].name);
}

gboolean llk_race_log_is_over(const LlkRaceLog *log)
{
    return log->n_done == log->setup->n_seats;
}

gboolean llk_lane_is_done(const LlkLane *lane)
{
    return lane->retired || lane->finish_order > 0;
}

gboolean llk_lane_is_playing(const LlkLane *lane)
{
    return !lane->retired && lane->pairs_left > 0;
}

gboolean llk_lane_get_incoming(const LlkLane *lane, LlkAttack *attack)
{
    if (lane->incoming->len == 0 || !llk_lane_is_playing(lane))
        return FALSE;
    *attack = g_array_index(lane->incoming, LlkAttack, 0);
    attack->lands_ms = MAX(attack->lands_ms, llk_log_items(lane->log)->immune_until_ms);
    return TRUE;
}

static gboolean is_ahead(const LlkLane *a, const LlkLane *b)
{
    if (a->removed != b->removed)
        return b->removed;
    if (a->pairs_left != b->pairs_left)
        return a->pairs_left < b->pairs_left;
    if (a->progress_ms != b->progress_ms)
        return a->progress_ms < b->progress_ms;
    /* A place that is final is kept against the very same time. */
    if (a->finish_order != b->finish_order)
        return b->finish_order == 0 || (a->finish_order > 0 && a->finish_order < b->finish_order);
    return a->seat < b->seat;
}

/* An entry moves one seat, so the others are in order already. Returns whether it moved. */
static gboolean rank(LlkRaceLog *log, LlkLane *lane)
{
    const int before = lane->place - 1;
    int index = before;

    for (; index > 0 && is_ahead(lane, log->standings[index - 1]); index--)
        log->standings[index] = log->standings[index - 1];
    for (; is_seat(log, index + 1) && is_ahead(log->standings[index + 1], lane); index++)
        log->standings[index] = log->standings[index + 1];
    log->standings[index] = lane;
    for (int i = MIN(index, before); i <= MAX(index, before); i++)
        log->standings[i]->place = i + 1;
    return index != before;
}

/* `counted` is the lane's log, or the part of it that counts. */
static void measure(LlkLane *lane, const LlkLog *counted)
{
    int last = llk_log_length(counted) - 1;

    while (last >= 0 && !llk_command_removes_a_pair(llk_log_command(counted, last)))
        last--;
    lane->progress_ms = last >= 0 ? llk_log_command(counted, last)->time_ms : 0;
    lane->pairs_left = llk_log_pairs_left(counted);
    lane->best_combo = llk_log_score(counted)->best_combo;
}

static LlkAttack take_oldest(GArray *attacks)
{
    const LlkAttack attack = g_array_index(attacks, LlkAttack, 0);

    g_array_remove_index(attacks, 0);
    return attack;
}

static gboolean is_landing(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_HIT || command->kind == LLK_COMMAND_BLOCK;
}

static gboolean is_attack(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_USE && llk_item_is_attack(command->item);
}

static gboolean is_word_and_meaning(const LlkPosition *position, LlkPair pair)
{
    return llk_position_contains(position, pair.first) &&
           llk_position_contains(position, pair.second) &&
           llk_word_sides_at(position, pair.first) == LLK_SIDE_WORD &&
           llk_word_sides_at(position, pair.second) == LLK_SIDE_MEANING;
}

/* The lane's own log checks the rest. */
static gboolean allows(const LlkRaceLog *log, const LlkLane *lane, const LlkCommand *command)
{
    LlkAttack ordered;

    if (command->time_ms > LLK_MAX_TIME_MS ||
        (command->kind != LLK_COMMAND_CLOCK && command->time_ms < lane->start_ms))
        return FALSE;
    if (command->kind == LLK_COMMAND_MISTAKE)
        return log->setup->words != NULL &&
               is_word_and_meaning(llk_log_position(lane->log), command->pair);
    if (is_attack(command))
        return is_seat(log, command->target) && command->target != lane->seat;
    return !is_landing(command) ||
           (llk_lane_get_incoming(lane, &ordered) && ordered.item == command->item &&
            command->time_ms >= ordered.lands_ms);
}

static gboolean play(LlkLane *lane, const LlkCommand *command, LlkRaceEffect *effect,
                     LlkEffect *on_board)
{
    const LlkItemState before = *llk_log_items(lane->log);
    const LlkAttack attack = {command->item, lane->seat, command->target, 0};

    if (!llk_log_append(lane->log, command, on_board))
        return FALSE;
    if (is_attack(command))
        g_array_append_val(lane->unanswered, attack);
    if (is_landing(command))
        effect->attack = take_oldest(lane->incoming);
    if (command->kind == LLK_COMMAND_HIT && command->item != LLK_ITEM_BLINDFOLD)
        lane->steady_ms = command->time_ms + LLK_STEADYING_MS;
    if (command->kind != LLK_COMMAND_CLOCK)
        measure(lane, lane->log);
    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
        if (llk_log_items(lane->log)->tray[slot] != before.tray[slot])
            effect->earned = llk_log_items(lane->log)->tray[slot];
    lane->n_commands++;
    return TRUE;
}

/* The target's own copy may have cleared its board already, and must still believe the order. */
static gboolean order_attack(LlkRaceLog *log, LlkLane *lane, gint64 time_ms)
{
    LlkLane *target = &log->lanes[g_array_index(lane->unanswered, LlkAttack, 0).to];

    if (llk_lane_is_done(target) || target->is_ghost || time_ms > LLK_MAX_TIME_MS ||
        time_ms < target->next_attack_ms)
        return FALSE;

    LlkAttack attack = take_oldest(lane->unanswered);

    attack.lands_ms = time_ms;
    target->next_attack_ms = time_ms + llk_item_respite_ms(attack.item);
    g_array_append_val(target->incoming, attack);
    return TRUE;
}

static gboolean retire(LlkLane *lane, int n_commands)
{
    if (n_commands < 0 || n_commands > lane->n_commands)
        return FALSE;
    /* The seat's own copy may have played on before the word reached it. */
    if (n_commands < lane->n_commands) {
        g_autoptr(LlkLog) counted =
            llk_log_replay(lane->log, llk_log_length(lane->log) - lane->n_commands + n_commands);

        measure(lane, counted);
    }
    lane->retired = TRUE;
    g_array_set_size(lane->unanswered, 0);
    return TRUE;
}

static gboolean set_removed(LlkRaceLog *log, LlkLane *lane, gboolean removed)
{
    if (lane->removed == removed)
        return FALSE;
    lane->removed = removed;
    log->n_removed += removed ? 1 : -1;
    return TRUE;
}

static gboolean apply(LlkRaceLog *log, const LlkEntry *entry, LlkRaceEffect *effect,
                      LlkEffect *on_board)
{
    LlkLane *lane = &log->lanes[entry->seat];

    switch (entry->kind) {
    case LLK_ENTRY_COMMAND:
        return !llk_lane_is_done(lane) && allows(log, lane, &entry->command) &&
               play(lane, &entry->command, effect, on_board);
    case LLK_ENTRY_ATTACK:
        return lane->unanswered->len > 0 && order_attack(log, lane, entry->time_ms);
    case LLK_ENTRY_MISS:
        if (lane->unanswered->len == 0)
            return FALSE;
        effect->attack = take_oldest(lane->unanswered);
        return TRUE;
    case LLK_ENTRY_FINISH:
        if (llk_lane_is_done(lane) || lane->pairs_left > 0)
            return FALSE;
        lane->finish_order = ++log->n_finished;
        return TRUE;
    case LLK_ENTRY_RETIRE:
        return !llk_lane_is_done(lane) && retire(lane, entry->n_commands);
    case LLK_ENTRY_REMOVE:
        return (llk_lane_is_done(lane) || retire(lane, entry->n_commands)) &&
               set_removed(log, lane, TRUE);
    case LLK_ENTRY_RESTORE:
        return set_removed(log, lane, FALSE);
    }
    return FALSE;
}

gboolean llk_race_log_append(LlkRaceLog *log, const LlkEntry *entry, LlkRaceEffect *effect,
                             LlkEffect *on_board)
{
    *effect = (LlkRaceEffect){0};
    if (!is_seat(log, entry->seat))
        return FALSE;

    LlkLane *lane = &log->lanes[entry->seat];
    const gboolean was_done = llk_lane_is_done(lane);

    if (!apply(log, entry, effect, on_board))
        return FALSE;

    LlkEntry *copy = g_memdup2(entry, sizeof *entry);

    copy->command = llk_command_copy(&entry->command);
    g_ptr_array_add(log->entries, copy);
    log->n_done += llk_lane_is_done(lane) && !was_done;
    effect->changed_places = rank(log, lane);
    return TRUE;
}

static void init_lane(LlkLane *lane, const LlkRaceSetup *setup, int seat)
{
    lane->seat = seat;
    lane->place = seat + 1;
    lane->is_ghost = setup->seats[seat].kind == LLK_SEAT_GHOST;
    lane->start_ms = lane->next_attack_ms = llk_race_setup_start_ms(setup, seat);
    lane->unanswered = g_array_new(FALSE, FALSE, sizeof(LlkAttack));
    lane->incoming = g_array_new(FALSE, FALSE, sizeof(LlkAttack));
    lane->log = lane->is_ghost ? llk_log_new(&setup->deal, setup->proof, 0)
                               : llk_log_new_for_race(&setup->deal, setup->proof, &setup->marks);
    /* The race starts every game's clock, where alone the first selection would. */
    llk_log_append(lane->log, &(LlkCommand){.kind = LLK_COMMAND_CLOCK}, NULL);
    measure(lane, lane->log);
}

static void entry_free(gpointer entry)
{
    llk_entry_clear(entry);
    g_free(entry);
}

LlkRaceLog *llk_race_log_new(const LlkRaceSetup *setup)
{
    LlkRaceLog *log = g_rc_box_new0(LlkRaceLog);

    log->setup = llk_race_setup_copy(setup);
    log->entries = g_ptr_array_new_with_free_func(entry_free);
    for (int seat = 0; seat < setup->n_seats; seat++) {
        log->standings[seat] = &log->lanes[seat];
        init_lane(&log->lanes[seat], setup, seat);
    }
    return log;
}

void llk_race_log_keep_steps_of(LlkRaceLog *log, int seat)
{
    for (int i = 0; i < log->setup->n_seats; i++)
        if (i != seat && !log->lanes[i].is_ghost)
            llk_log_keep_no_steps(log->lanes[i].log);
}

LlkRaceLog *llk_race_log_ref(LlkRaceLog *log)
{
    return g_rc_box_acquire(log);
}

static void clear(gpointer data)
{
    LlkRaceLog *log = data;

    for (int seat = 0; seat < log->setup->n_seats; seat++) {
        llk_log_free(log->lanes[seat].log);
        g_array_unref(log->lanes[seat].unanswered);
        g_array_unref(log->lanes[seat].incoming);
    }
    g_ptr_array_unref(log->entries);
    llk_race_setup_free(log->setup);
}

void llk_race_log_unref(LlkRaceLog *log)
{
    g_rc_box_release_full(log, clear);
}

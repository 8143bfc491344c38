#include "game/race/referee.h"

/* With forty players aiming at one leader, a queue would outlast the race. */
#define MAX_WAIT_MS 12000
/* Two machines' clocks round and drift. */
#define START_SLACK_MS 50

static LlkEntry answer(LlkRace *race, const LlkAttack *attack)
{
    const gint64 now_ms = llk_race_get_time_ms(race);
    const gint64 earliest_ms = llk_race_get_next_attack_ms(race, attack->to);

    if (earliest_ms > now_ms + MAX_WAIT_MS)
        return (LlkEntry){.kind = LLK_ENTRY_MISS, .seat = attack->from};
    return (LlkEntry){.kind = LLK_ENTRY_ATTACK,
                      .seat = attack->from,
                      .time_ms = MAX(now_ms + LLK_WARNING_MS, earliest_ms)};
}

/* From when nobody who is still playing can turn out to have cleared before `time_ms`. */
static gint64 get_final_ms(LlkRace *race, gint64 time_ms)
{
    gint64 final_ms = -LLK_NEVER;

    for (int seat = 0; seat < llk_race_count_seats(race); seat++) {
        if (!llk_lane_is_playing(llk_race_get_lane(race, seat)))
            continue;
        if (llk_race_get_heard_ms(race, seat) < time_ms)
            return LLK_NEVER;
        final_ms = time_ms;
    }
    return final_ms;
}

/* Returns when the ruling is due, or LLK_NEVER. */
static gint64 find_ruling(LlkRace *race, LlkEntry *entry)
{
    const LlkLane *unplaced = llk_race_find_unplaced(race);
    LlkAttack attack;

    for (int seat = 0; seat < llk_race_count_seats(race); seat++) {
        if (llk_race_get_unanswered(race, seat, &attack)) {
            *entry = answer(race, &attack);
            return -LLK_NEVER;
        }
    }
    if (unplaced == NULL)
        return LLK_NEVER;
    *entry = (LlkEntry){.kind = LLK_ENTRY_FINISH, .seat = unplaced->seat};
    return get_final_ms(race, unplaced->progress_ms);
}

gint64 llk_referee_get_due_ms(LlkRace *race)
{
    LlkEntry entry;
    const gint64 due_ms = find_ruling(race, &entry);
    const gint64 now_ms = llk_race_get_time_ms(race);

    return MAX(due_ms, now_ms);
}

void llk_referee_rule(LlkRace *race)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);
    LlkEntry entry;

    while (find_ruling(alive, &entry) <= llk_race_get_time_ms(alive) &&
           llk_race_append(alive, &entry))
        continue;
}

void llk_referee_retire(LlkRace *race, int seat)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);
    const LlkLane *lane = llk_race_get_lane(race, seat);

    llk_referee_rule(alive);
    if (llk_lane_is_playing(lane))
        llk_race_append(
            alive,
            &(LlkEntry){.kind = LLK_ENTRY_RETIRE, .seat = seat, .n_commands = lane->n_commands});
    llk_referee_rule(alive);
}

void llk_referee_set_removed(LlkRace *race, int seat, gboolean removed)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);

    llk_race_append(
        alive, &(LlkEntry){.kind = removed ? LLK_ENTRY_REMOVE : LLK_ENTRY_RESTORE,
                           .seat = seat,
                           .n_commands = removed ? llk_race_get_lane(race, seat)->n_commands : 0});
    llk_referee_rule(alive);
}

void llk_referee_end(LlkRace *race)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);

    for (int seat = 0; seat < llk_race_count_seats(alive); seat++)
        llk_referee_retire(alive, seat);
}

LlkFoul llk_referee_judge(LlkRace *race, int seat, const LlkCommand *command, gint64 excused_ms)
{
    const LlkLane *lane = llk_race_get_lane(race, seat);
    const int earlier = llk_log_length(lane->log) - LLK_MAX_COMMANDS_A_SECOND;
    const gint64 now_ms = llk_race_get_time_ms(race);
    /* A machine that never heard of a pause has played on through it, on its own time. */
    const gint64 latest_ms = now_ms + llk_race_get_paused_ms(race);
    LlkAttack attack;

    if (command->time_ms > latest_ms + LLK_MAX_LEAD_MS)
        return LLK_FOUL_FUTURE;
    if (earlier >= 0 && command->time_ms - llk_log_command(lane->log, earlier)->time_ms < 1000)
        return LLK_FOUL_TOO_FAST;
    if (command->kind == LLK_COMMAND_CLOCK)
        return LLK_FOUL_NONE;
    if (latest_ms + START_SLACK_MS < lane->start_ms)
        return LLK_FOUL_FALSE_START;
    if (command->time_ms < llk_race_get_heard_ms(race, seat))
        return LLK_FOUL_BACKDATED;
    if ((command->kind == LLK_COMMAND_MATCH || command->kind == LLK_COMMAND_MISTAKE ||
         command->kind == LLK_COMMAND_USE) &&
        llk_lane_get_incoming(lane, &attack) &&
        now_ms > MAX(attack.lands_ms, excused_ms) + LLK_GRACE_MS)
        return LLK_FOUL_DODGE;
    return LLK_FOUL_NONE;
}

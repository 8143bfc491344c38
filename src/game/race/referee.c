#include "game/race/referee.h"

/* With forty players aiming at one leader, a queue would outlast the race. */
#define MAX_WAIT_MS 12000

static gboolean awaits_finish(LlkRacer *racer)
{
    return !llk_racer_is_done(racer) && llk_racer_get_pairs_left(racer) == 0;
}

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

/* Finishes come first, the earliest of them first, so that no attack is spent on a clear board. */
static gboolean find_ruling(LlkRace *race, LlkEntry *entry)
{
    LlkAttack attack;

    for (int place = 1; place <= llk_race_count_seats(race); place++) {
        LlkRacer *racer = llk_race_get_racer_in_place(race, place);

        if (awaits_finish(racer)) {
            *entry = (LlkEntry){.kind = LLK_ENTRY_FINISH, .seat = llk_racer_get_number(racer)};
            return TRUE;
        }
    }
    for (int seat = 0; seat < llk_race_count_seats(race); seat++) {
        if (llk_race_get_unanswered(race, seat, &attack)) {
            *entry = answer(race, &attack);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean llk_referee_is_needed(LlkRace *race)
{
    LlkEntry entry;

    return find_ruling(race, &entry);
}

void llk_referee_rule(LlkRace *race)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);
    LlkEntry entry;

    while (find_ruling(alive, &entry) && llk_race_append(alive, &entry))
        continue;
}

void llk_referee_retire(LlkRace *race, int seat)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);

    llk_referee_rule(alive);
    llk_race_append(
        alive, &(LlkEntry){.kind = LLK_ENTRY_RETIRE,
                           .seat = seat,
                           .n_commands = llk_racer_count_commands(llk_race_get_racer(race, seat))});
}

void llk_referee_end(LlkRace *race)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);

    for (int seat = 0; seat < llk_race_count_seats(alive); seat++)
        llk_referee_retire(alive, seat);
}

LlkFoul llk_referee_judge(LlkRace *race, int seat, const LlkCommand *command, gint64 excused_ms)
{
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(llk_race_get_racer(race, seat)));
    const int earlier = llk_log_length(log) - LLK_MAX_COMMANDS_A_SECOND;
    const gint64 now_ms = llk_race_get_time_ms(race);
    LlkAttack attack;

    if (command->time_ms > MAX(now_ms, 0) + LLK_CLOCK_SLACK_MS)
        return LLK_FOUL_FUTURE;
    if (earlier >= 0 && command->time_ms - llk_log_command(log, earlier)->time_ms < 1000)
        return LLK_FOUL_TOO_FAST;
    if ((command->kind == LLK_COMMAND_MATCH || command->kind == LLK_COMMAND_USE) &&
        llk_race_get_incoming(race, seat, &attack) &&
        now_ms > MAX(attack.lands_ms, excused_ms) + LLK_GRACE_MS)
        return LLK_FOUL_DODGE;
    return LLK_FOUL_NONE;
}

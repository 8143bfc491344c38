#include "game/ghost/ghost.h"

#include "core/packing.h"
#include "game/race/referee.h"

LlkRace *llk_ghost_new_race(const LlkChallenge *challenge, const LlkSeat *player, const char *name,
                            const LlkClock *clock)
{
    const LlkPosition *deal = &llk_log_deal(challenge->log)->position;
    g_autoptr(GBytes) cells = llk_pack_cells(deal);
    /* The seed chooses the scene, which a rematch should keep. */
    g_autoptr(LlkRaceSetup) setup =
        llk_race_setup_new(deal, challenge->proof, FALSE, g_bytes_hash(cells));
    LlkSeat ghost = {.kind = LLK_SEAT_GHOST, .picture = challenge->picture};

    llk_seat_set_name(&ghost, name);
    llk_race_setup_add_seat(setup, player);
    llk_race_setup_add_seat(setup, &ghost);
    return llk_race_new(setup, LLK_GHOST_PLAYER_SEAT, clock);
}

/* The entry borrows from the challenge. */
static gboolean peek(const LlkChallenge *challenge, LlkRace *race, LlkEntry *entry)
{
    LlkRacer *ghost = llk_race_get_racer(race, LLK_GHOST_SEAT);
    const int index = llk_racer_count_commands(ghost);

    if (llk_racer_is_done(ghost) || index >= llk_log_length(challenge->log))
        return FALSE;
    *entry = (LlkEntry){.seat = LLK_GHOST_SEAT, .command = *llk_log_command(challenge->log, index)};
    /* A race has no deadline to lift. */
    if (entry->command.kind == LLK_COMMAND_KEEP_PLAYING)
        entry->command.kind = LLK_COMMAND_CLOCK;
    return TRUE;
}

static gboolean has_cleared(LlkRace *race)
{
    return llk_racer_get_pairs_left(llk_race_get_own_racer(race)) == 0;
}

gint64 llk_ghost_get_due_ms(const LlkChallenge *challenge, LlkRace *race)
{
    LlkEntry entry;

    if (llk_racer_is_done(llk_race_get_racer(race, LLK_GHOST_SEAT)))
        return LLK_NEVER;
    if (has_cleared(race) || !peek(challenge, race, &entry))
        return llk_race_get_time_ms(race);
    return llk_race_is_running(race) ? entry.command.time_ms : LLK_NEVER;
}

static void play_until(const LlkChallenge *challenge, LlkRace *race, gint64 time_ms)
{
    LlkEntry entry;
    gboolean goes_on = peek(challenge, race, &entry);

    while (goes_on && entry.command.time_ms <= time_ms)
        goes_on = llk_race_append(race, &entry) && peek(challenge, race, &entry);
    llk_referee_rule(race);
    /* A ghost that ran out of time stops where it stood. */
    if (!goes_on)
        llk_referee_retire(race, LLK_GHOST_SEAT);
}

void llk_ghost_run(const LlkChallenge *challenge, LlkRace *race)
{
    g_autoptr(LlkRace) alive = g_object_ref(race);

    play_until(challenge, alive, llk_race_get_time_ms(alive));
    if (has_cleared(alive))
        play_until(challenge, alive, LLK_NEVER);
}

gboolean llk_ghost_allows(const LlkChallenge *challenge, LlkRace *race, const LlkEntry *entry)
{
    LlkEntry next;

    if (entry->seat != LLK_GHOST_SEAT || entry->kind != LLK_ENTRY_COMMAND)
        return TRUE;
    if (!peek(challenge, race, &next))
        return FALSE;

    g_autofree char *expected = llk_entry_format(&next);
    g_autofree char *given = llk_entry_format(entry);

    return g_str_equal(expected, given);
}

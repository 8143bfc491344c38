#include "game/race/ghost.h"

#include <glib/gi18n.h>

#include "core/packing.h"
#include "game/race/referee.h"

/* A challenge can have thousands of commands at one instant. Frames and clicks come in between. */
#define COMMANDS_A_TURN 200
#define REST_MS 4

typedef struct {
    LlkSource source;
    LlkLog *script;
    LlkRace *race;
    gint64 rests_until_ms;
} Ghost;

LlkRaceSetup *llk_ghost_new_setup(const LlkChallenge *challenge, LlkGhostOrigin origin,
                                  const LlkSeat *player)
{
    const LlkPosition *deal = &llk_log_deal(challenge->log)->position;
    g_autoptr(GBytes) cells = llk_pack_cells(deal);
    /* The seed chooses the scene, which a rematch should keep. */
    LlkRaceSetup *setup = llk_race_setup_new(deal, challenge->proof, FALSE, g_bytes_hash(cells));
    LlkSeat ghost = {.kind = LLK_SEAT_GHOST, .picture = challenge->picture};

    llk_seat_set_name(&ghost, origin == LLK_GHOST_OWN      ? _("Your Ghost")
                              : challenge->name[0] == '\0' ? _("A Friend")
                                                           : challenge->name);
    setup->words = g_strdup(challenge->words);
    llk_race_setup_name_list(setup, challenge->title);
    llk_race_setup_add_seat(setup, player);
    llk_race_setup_add_seat(setup, &ghost);
    return setup;
}

/* The entry borrows from the script. */
static gboolean peek(const LlkLog *script, LlkRace *race, LlkEntry *entry)
{
    const int index = llk_race_get_lane(race, LLK_GHOST_SEAT)->n_commands;

    if (index >= llk_log_length(script))
        return FALSE;
    *entry = (LlkEntry){.seat = LLK_GHOST_SEAT, .command = *llk_log_command(script, index)};
    /* A race has no deadline to lift. */
    if (entry->command.kind == LLK_COMMAND_KEEP_PLAYING)
        entry->command.kind = LLK_COMMAND_CLOCK;
    return TRUE;
}

static gint64 get_next_ms(const Ghost *ghost)
{
    LlkEntry entry;

    if (!llk_lane_is_playing(llk_race_get_lane(ghost->race, LLK_GHOST_SEAT)))
        return LLK_NEVER;
    return llk_racer_get_pairs_left(llk_race_get_own_racer(ghost->race)) > 0 &&
                   peek(ghost->script, ghost->race, &entry)
               ? entry.command.time_ms
               : 0;
}

static gint64 get_due_ms(LlkSource *source)
{
    const Ghost *ghost = (Ghost *)source;
    const gint64 next_ms = get_next_ms(ghost);

    return MAX(next_ms, ghost->rests_until_ms);
}

static void run(LlkSource *source)
{
    Ghost *ghost = (Ghost *)source;
    LlkEntry entry;

    for (int given = 0; get_next_ms(ghost) <= llk_race_get_time_ms(ghost->race); given++) {
        const gboolean has_more = peek(ghost->script, ghost->race, &entry);

        if (has_more && given == COMMANDS_A_TURN) {
            /* The player's place waits for what the ghost did before. */
            llk_race_set_heard_ms(ghost->race, LLK_GHOST_SEAT, entry.command.time_ms - 1);
            ghost->rests_until_ms = llk_race_get_time_ms(ghost->race) + REST_MS;
            return;
        }
        /* A ghost that ran out of time stops where it stood. */
        if (!has_more || !llk_race_append(ghost->race, &entry)) {
            llk_referee_retire(ghost->race, LLK_GHOST_SEAT);
            break;
        }
    }
    llk_race_set_heard_ms(ghost->race, LLK_GHOST_SEAT, LLK_NEVER);
}

static void ghost_free(LlkSource *source)
{
    llk_log_free(((Ghost *)source)->script);
    g_free(source);
}

LlkSource *llk_ghost_new_source(const LlkChallenge *challenge, LlkRace *race)
{
    Ghost *ghost = g_new(Ghost, 1);

    *ghost = (Ghost){{get_due_ms, run, ghost_free},
                     llk_log_replay(challenge->log, llk_log_length(challenge->log)),
                     race,
                     0};
    return &ghost->source;
}

gboolean llk_ghost_allows(const LlkChallenge *challenge, LlkRace *race, const LlkEntry *entry)
{
    LlkEntry next;

    if (entry->seat != LLK_GHOST_SEAT || entry->kind != LLK_ENTRY_COMMAND)
        return TRUE;
    if (!peek(challenge->log, race, &next))
        return FALSE;

    g_autofree char *expected = llk_entry_format(&next);
    g_autofree char *given = llk_entry_format(entry);

    return g_str_equal(expected, given);
}

#include "game/race/results.h"

#include "store/player/journals.h"
#include "store/player/records.h"

/* Two lines: the number of races that the pace rests on, and the pace. */
#define PACE_JOURNAL "race-pace"
/* Kept apart, since knowing the words has little to do with a quick eye. */
#define WORD_PACE_JOURNAL "race-word-pace"

static char *name_counter(const char *prefix, LlkStrength strength)
{
    return g_strconcat(prefix, "/", llk_strength_nick(strength), NULL);
}

LlkRaceTally llk_race_results_get_tally(LlkStore *store, LlkStrength strength)
{
    g_autofree char *races = name_counter("races", strength);
    g_autofree char *wins = name_counter("race-wins", strength);

    return (LlkRaceTally){llk_store_get_counter(store, races), llk_store_get_counter(store, wins)};
}

static LlkRecentPace read_pace(LlkStore *store, const char *journal)
{
    g_auto(GStrv) lines = llk_store_read_journal(store, journal);
    gint64 races = 0;
    gint64 pace = 0;

    if (g_strv_length(lines) != 2 ||
        !g_ascii_string_to_signed(lines[0], 10, 1, G_MAXINT16, &races, NULL) ||
        !g_ascii_string_to_signed(lines[1], 10, LLK_MIN_PACE, LLK_MAX_PACE, &pace, NULL))
        return (LlkRecentPace){0};
    return (LlkRecentPace){(int)races, (int)pace};
}

LlkRecentPace llk_race_results_get_pace(LlkStore *store)
{
    return read_pace(store, PACE_JOURNAL);
}

int llk_race_results_get_pace_to_match(LlkStore *store, const LlkRaceSetup *setup)
{
    if (store == NULL)
        return llk_recent_pace_get(&(LlkRecentPace){0});

    const LlkRecentPace recent =
        read_pace(store, setup->words != NULL ? WORD_PACE_JOURNAL : PACE_JOURNAL);

    /* Rivals are given their time to read whatever their strength. */
    return setup->words != NULL && recent.races > 0 ? recent.pace * 100 / LLK_READING_PERCENT
                                                    : llk_recent_pace_get(&recent);
}

static void add_pace(LlkStore *store, const char *journal, const LlkLog *log)
{
    LlkRecentPace recent = read_pace(store, journal);

    llk_recent_pace_add(&recent, log);

    g_autofree char *races = g_strdup_printf("%d", recent.races);
    g_autofree char *pace = g_strdup_printf("%d", recent.pace);

    llk_store_replace_journal(store, journal, (const char *const[]){races, pace}, 2);
}

void llk_race_results_add(LlkStore *store, LlkRace *race)
{
    LlkRacer *own = llk_race_get_own_racer(race);
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(own));
    g_autofree char *races = name_counter("races", llk_race_get_setup(race)->strength);
    g_autofree char *wins = name_counter("race-wins", llk_race_get_setup(race)->strength);

    if (!llk_log_has(log, LLK_COMMAND_MATCH))
        return;
    llk_store_begin(store);
    llk_store_add_to_counter(store, races, 1);
    /* To leave while ahead is not to win. */
    if (llk_racer_get_state(own) == LLK_RACER_FINISHED && llk_racer_get_place(own) == 1)
        llk_store_add_to_counter(store, wins, 1);
    llk_store_raise_totals(store, llk_racer_get_best_combo(own), 0);
    add_pace(store, llk_race_get_setup(race)->words != NULL ? WORD_PACE_JOURNAL : PACE_JOURNAL,
             log);
    llk_store_commit(store);
}

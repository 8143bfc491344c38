#include "game/race/race-results.h"

#include "game/race/kept-race.h"
#include "game/race/series.h"
#include "store/player/journals.h"
#include "store/player/records.h"

/* Two lines: the number of races that the pace rests on, and the pace. */
#define PACE_JOURNAL "race-pace"
/* Kept apart, since knowing the words has little to do with a quick eye. */
#define WORD_PACE_JOURNAL "race-word-pace"
#define OUTCOME_KEY "llk-race-outcome"
/* In place of a kind of win, for a race that counts for no rank. */
#define NO_WIN (-1)

static char *name_race_counter(LlkStrength strength)
{
    return g_strconcat("races/", llk_strength_nick(strength), NULL);
}

LlkRaceTally llk_race_results_get_tally(LlkStore *store, LlkStrength strength)
{
    g_autofree char *races = name_race_counter(strength);
    g_autofree char *wins = llk_race_rank_name_counter((int)strength);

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

const LlkRaceOutcome *llk_race_results_get_outcome(LlkRace *race)
{
    return g_object_get_data(G_OBJECT(race), OUTCOME_KEY);
}

static const LlkLog *get_own_log(LlkRace *race)
{
    return llk_game_get_log(llk_racer_get_game(llk_race_get_own_racer(race)));
}

/* Returns whether there was anything to enter. */
static gboolean enter(LlkStore *store, LlkRace *race, LlkRaceKind kind, int kind_of_win,
                      const char *id)
{
    LlkRacer *own = llk_race_get_own_racer(race);

    if (!llk_log_has(get_own_log(race), LLK_COMMAND_MATCH))
        return FALSE;

    const LlkRaceOutcome *earlier = llk_race_results_get_outcome(race);
    LlkRaceOutcome *outcome = g_new0(LlkRaceOutcome, 1);

    g_strlcpy(outcome->id, id, sizeof outcome->id);
    outcome->before = earlier != NULL ? earlier->before : llk_race_rank_get(store);
    llk_store_begin(store);
    llk_kept_race_add(store, race, kind, id);
    if (kind_of_win >= 0 && kind_of_win < LLK_N_STRENGTHS) {
        g_autofree char *races = name_race_counter((LlkStrength)kind_of_win);

        llk_store_count_once(store, races, id);
    }
    /* To leave while ahead is not to win. */
    if (kind_of_win != NO_WIN && llk_racer_get_state(own) == LLK_RACER_FINISHED &&
        llk_racer_get_place(own) == 1) {
        g_autofree char *wins = llk_race_rank_name_counter(kind_of_win);

        llk_store_count_once(store, wins, id);
    }
    llk_store_commit(store);
    outcome->after = llk_race_rank_get(store);
    g_object_set_data_full(G_OBJECT(race), OUTCOME_KEY, outcome, g_free);
    return TRUE;
}

void llk_race_results_add(LlkStore *store, LlkRace *race)
{
    const LlkRaceSetup *setup = llk_race_get_setup(race);
    g_autofree char *id = g_uuid_string_random();

    llk_store_begin(store);
    if (enter(store, race, LLK_RACE_KIND_COMPUTER, (int)setup->strength, id)) {
        llk_store_raise_totals(store, llk_racer_get_best_combo(llk_race_get_own_racer(race)), 0);
        add_pace(store, setup->words != NULL ? WORD_PACE_JOURNAL : PACE_JOURNAL, get_own_log(race));
        llk_race_series_add(store, race);
    }
    llk_store_commit(store);
}

void llk_race_results_add_ghost(LlkStore *store, LlkRace *race, gboolean is_fair)
{
    g_autofree char *id = g_uuid_string_random();

    enter(store, race, LLK_RACE_KIND_GHOST, is_fair ? LLK_WIN_OVER_GHOST : NO_WIN, id);
}

static int find_kind_of_room_win(LlkRace *race)
{
    const LlkRaceSetup *setup = llk_race_get_setup(race);
    int people = 0;

    for (int seat = 0; seat < setup->n_seats; seat++)
        people += setup->seats[seat].kind == LLK_SEAT_PERSON;
    return people > 1 ? LLK_WIN_OVER_FRIENDS : (int)setup->strength;
}

/* Every copy of a race has the same setup but for the names, and no other race has. */
static char *identify(LlkRace *race)
{
    LlkRaceSetup nameless = *llk_race_get_setup(race);

    for (int seat = 0; seat < nameless.n_seats; seat++)
        *nameless.seats[seat].name = '\0';

    g_autofree char *text = llk_race_setup_format(&nameless);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    return g_strdup_printf("%.32s-%d", sum, llk_racer_get_number(llk_race_get_own_racer(race)));
}

static gboolean is_ready_to_enter(LlkRace *race)
{
    return !llk_race_is_on(race) || llk_racer_is_done(llk_race_get_own_racer(race));
}

/* Also again, when the host has renamed or removed someone since. */
static void enter_room_race(LlkStore *store, LlkRace *race)
{
    g_autofree char *id = is_ready_to_enter(race) ? identify(race) : NULL;

    if (id != NULL)
        enter(store, race, LLK_RACE_KIND_ROOM, find_kind_of_room_win(race), id);
}

static void on_progress(LlkStore *store, gpointer unused, LlkRace *race)
{
    if (!is_ready_to_enter(race))
        return;
    g_signal_handlers_disconnect_by_func(race, G_CALLBACK(on_progress), store);
    enter_room_race(store, race);
}

void llk_race_results_follow_room(LlkStore *store, LlkRace *race)
{
    if (llk_race_get_own_racer(race) == NULL)
        return;
    g_signal_connect_object(race, "entry", G_CALLBACK(on_progress), store, G_CONNECT_SWAPPED);
    g_signal_connect_object(race, "notify::phase", G_CALLBACK(on_progress), store,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(race, "seats-changed", G_CALLBACK(enter_room_race), store,
                            G_CONNECT_SWAPPED);
    on_progress(store, NULL, race);
}

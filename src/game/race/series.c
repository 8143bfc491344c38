#include "game/race/series.h"

#include "store/player/journals.h"

/* A number on each line: the seed of the rivals, their strength, and then each seat's picture and
 * wins. */
#define JOURNAL "race-series"
#define SIDE_BY_SIDE_JOURNAL "side-by-side-series"
#define HEADING_LINES 2
#define LINES_A_SEAT 2
#define MAX_WINS 9999

typedef struct {
    guint64 seed;
    LlkStrength strength;
    int n_seats; /* 0 if none is stored */
    int pictures[LLK_MAX_SEATS];
    int wins[LLK_MAX_SEATS];
} Series;

static gboolean parse_int(const char *line, int max, int *value)
{
    guint64 number = 0;
    const gboolean valid = g_ascii_string_to_unsigned(line, 10, 0, (guint64)max, &number, NULL);

    *value = (int)number;
    return valid;
}

static gboolean is_side_by_side(const LlkRaceSetup *setup)
{
    for (int seat = 0; seat < setup->n_seats; seat++)
        if (setup->seats[seat].kind != LLK_SEAT_PERSON)
            return FALSE;
    return setup->n_seats > 1;
}

static const char *name_journal(gboolean side_by_side)
{
    return side_by_side ? SIDE_BY_SIDE_JOURNAL : JOURNAL;
}

static Series read_series(LlkStore *store, gboolean side_by_side)
{
    g_auto(GStrv) lines = llk_store_read_journal(store, name_journal(side_by_side));
    Series series = {.n_seats = ((int)g_strv_length(lines) - HEADING_LINES) / LINES_A_SEAT};
    int strength = 0;
    gboolean valid = series.n_seats > 0 && series.n_seats <= LLK_MAX_SEATS &&
                     g_ascii_string_to_unsigned(lines[0], 10, 0, G_MAXUINT64, &series.seed, NULL) &&
                     parse_int(lines[1], LLK_N_STRENGTHS - 1, &strength);

    series.strength = (LlkStrength)strength;
    for (int seat = 0; valid && seat < series.n_seats; seat++) {
        char **own = &lines[HEADING_LINES + seat * LINES_A_SEAT];

        valid = parse_int(own[0], LLK_N_TYPES, &series.pictures[seat]) &&
                series.pictures[seat] > 0 && parse_int(own[1], MAX_WINS, &series.wins[seat]);
    }
    return valid ? series : (Series){0};
}

static void write_series(LlkStore *store, gboolean side_by_side, const Series *series)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(lines, g_strdup_printf("%" G_GUINT64_FORMAT, series->seed));
    g_ptr_array_add(lines, g_strdup_printf("%d", (int)series->strength));
    for (int seat = 0; seat < series->n_seats; seat++) {
        g_ptr_array_add(lines, g_strdup_printf("%d", series->pictures[seat]));
        g_ptr_array_add(lines, g_strdup_printf("%d", series->wins[seat]));
    }
    llk_store_replace_journal(store, name_journal(side_by_side), (const char *const *)lines->pdata,
                              lines->len);
}

static gboolean suits(const Series *series, int rivals, LlkStrength strength)
{
    return series->n_seats == rivals + 1 && series->strength == strength;
}

/* The stored series if these are its rivals, and otherwise a new one of theirs. A race and a series
 * can come from two databases. */
static Series find_series(LlkStore *store, const LlkRaceSetup *setup, guint64 seed)
{
    const Series stored = read_series(store, is_side_by_side(setup));
    Series fresh = {.seed = seed, .strength = setup->strength, .n_seats = setup->n_seats};
    gboolean is_same = suits(&stored, setup->n_seats - 1, setup->strength);

    for (int seat = 0; seat < setup->n_seats; seat++) {
        fresh.pictures[seat] = setup->seats[seat].picture;
        is_same = is_same && (setup->seats[seat].kind == LLK_SEAT_PERSON ||
                              fresh.pictures[seat] == stored.pictures[seat]);
    }
    return is_same ? stored : fresh;
}

void llk_race_series_seat_rivals(LlkStore *store, LlkRaceSetup *setup,
                                 const LlkRaceOptions *options, int player_pace)
{
    const Series stored = read_series(store, FALSE);
    const guint64 seed =
        suits(&stored, options->rivals, options->strength) ? stored.seed : setup->seed;

    llk_race_setup_add_rivals_of(setup, seed, options->rivals, options->strength, player_pace);

    const Series series = find_series(store, setup, seed);

    write_series(store, FALSE, &series);
}

void llk_race_series_end(LlkStore *store, gboolean side_by_side)
{
    llk_store_clear_journal(store, name_journal(side_by_side));
}

static Series find_series_of(LlkStore *store, LlkRace *race)
{
    return find_series(store, llk_race_get_setup(race), llk_race_get_setup(race)->seed);
}

void llk_race_series_add(LlkStore *store, LlkRace *race)
{
    const int leader = llk_race_get_leader(race);
    const LlkRaceSetup *setup = llk_race_get_setup(race);
    Series series = find_series_of(store, race);

    if (setup->seats[leader].kind == LLK_SEAT_PERSON &&
        llk_race_get_lane(race, leader)->pairs_left > 0)
        return;
    series.wins[leader] = MIN(series.wins[leader] + 1, MAX_WINS);
    write_series(store, is_side_by_side(setup), &series);
}

static LlkSeriesScore get_score(const Series *series)
{
    LlkSeriesScore score = {.own = series->wins[0]};

    for (int seat = 1; seat < series->n_seats; seat++)
        if (series->wins[seat] > score.rival)
            score = (LlkSeriesScore){score.own, series->wins[seat], series->pictures[seat]};
    return score;
}

LlkSeriesScore llk_race_series_get_score(LlkStore *store, LlkRace *race)
{
    const Series series = find_series_of(store, race);

    return get_score(&series);
}

LlkSeriesScore llk_race_series_get_score_ahead(LlkStore *store, const LlkRaceOptions *options)
{
    const Series series = read_series(store, FALSE);

    return suits(&series, options->rivals, options->strength) ? get_score(&series)
                                                              : (LlkSeriesScore){0};
}

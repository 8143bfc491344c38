#include "describe.h"

#include "core/slide.h"
#include "store/player/days.h"
#include "store/player/races.h"
#include "support.h"

static void describe_traits(GString *text, const LlkLog *log)
{
    const LlkPosition *now = llk_log_position(log);

    if (!llk_position_has_traits(&llk_log_deal(log)->position))
        return;
    g_string_append_printf(text, "  fuse %d of %d, traits", llk_log_fuse_left(log),
                           llk_log_fuse_length(log));
    for (int row = 1; row <= now->rows; row++) {
        for (int column = 1; column <= now->columns; column++) {
            const LlkTrait trait = llk_position_get_trait(now, (LlkSpot){row, column});

            if (trait != LLK_TRAIT_NONE)
                g_string_append_printf(text, " %d,%d%c", row, column, llk_trait_letter(trait));
        }
    }
    g_string_append_c(text, '\n');
}

static void describe_log(GString *text, LlkStore *store, const LlkSetup *setup, const LlkLog *log)
{
    const LlkPosition *deal = &llk_log_deal(log)->position;
    g_string_append_printf(text, "  limit %d, name '%s', round %d, won before %d, first %d %d\n",
                           setup->time_limit, setup->name, setup->round, setup->won_before,
                           setup->first_types, setup->first_time_limit);
    if (setup->relaxed || setup->slides || setup->run_score > 0 || setup->run_is_unranked ||
        setup->late)
        g_string_append_printf(
            text, "  relaxed %d, slides %d, run score %d, unranked %d, late %d\n", setup->relaxed,
            setup->slides, setup->run_score, setup->run_is_unranked, setup->late);
    if (setup->title != NULL)
        g_string_append_printf(text, "  title %s\n", setup->title);
    if (setup->words != NULL)
        g_string_append_printf(text, "  words %s\n", setup->words);
    g_string_append_printf(
        text, "  %dx%d %s, proof %d, marks %d, step %d of %d, pairs left %d, score %d\n",
        deal->rows, deal->columns, llk_slide_name(deal->slide), llk_log_deal(log)->proof != NULL,
        llk_store_get_deal_marks(store, deal, ""), llk_history_index(llk_log_history(log)),
        llk_history_length(llk_log_history(log)), llk_log_pairs_left(log),
        llk_score_total(llk_log_score(log)));
    describe_traits(text, log);
    for (int i = 0; i < llk_log_length(log); i++) {
        g_autofree char *line = llk_command_format(llk_log_command(log, i));

        g_string_append_printf(text, "  %.72s\n", line);
    }
}

static void describe_game(GString *text, LlkStore *store, const LlkGameEntry *entry)
{
    LlkSetup setup;
    g_autoptr(LlkLog) log = llk_store_load_game(store, entry->id, &setup);

    g_string_append_printf(text, "game %s: current %d, queued %d, left %d, rounds won %d\n",
                           entry->mode, entry->is_current, (int)entry->queued, (int)entry->left,
                           entry->rounds_won);
    if (log == NULL)
        return;
    describe_log(text, store, &setup, log);
    llk_setup_clear(&setup);
}

static void describe_results(GString *text, LlkStore *store, const GArray *results)
{
    for (guint i = 0; i < results->len; i++) {
        const LlkGameResult *result = &g_array_index(results, LlkGameResult, i);
        LlkSetup setup = {0};
        g_autoptr(LlkLog) log = llk_store_load_kept_game(store, result->id, &setup);

        g_string_append_printf(text,
                               "result %s at %" G_GINT64_FORMAT ": won %d, %d in %" G_GINT64_FORMAT
                               " ms, help %d\n",
                               result->category.mode, result->finished, result->won, result->score,
                               result->time_ms, result->help);
        if (log != NULL)
            describe_log(text, store, &setup, log);
        llk_setup_clear(&setup);
    }
}

static void describe_runs(GString *text, LlkStore *store, gboolean timed)
{
    g_autoptr(GArray) runs = llk_store_list_best_runs(store, timed, 10);

    for (guint i = 0; i < runs->len; i++) {
        const LlkRun *run = &g_array_index(runs, LlkRun, i);

        g_string_append_printf(text,
                               "run at %" G_GINT64_FORMAT
                               ": first %d %d, slides %d, %d in %d rounds, completed %d\n",
                               run->finished, run->first_types, run->first_time_limit, run->slides,
                               run->score, run->rounds, run->completed);
    }
}

static void describe_races(GString *text, LlkStore *store)
{
    g_autoptr(GArray) races = llk_store_list_races(store, 10);

    for (guint i = 0; i < races->len; i++) {
        const LlkRaceResult *race = &g_array_index(races, LlkRaceResult, i);
        g_autofree char *rivals = g_strescape(race->rivals, NULL);

        g_string_append_printf(
            text,
            "race of kind %d: seat %d, place %d of %d, pairs left %d, %" G_GINT64_FORMAT
            " ms, rivals '%s', lines %d\n",
            (int)race->kind, race->seat, race->place, race->seats, race->pairs_left, race->time_ms,
            rivals, race->has_lines);
    }
}

static void describe_records(GString *text, LlkStore *store)
{
    const LlkTotals totals = llk_store_get_totals(store);
    g_autoptr(GArray) bests = llk_store_list_bests(store);
    g_autoptr(GArray) latest = llk_store_list_latest_results(store, 10);

    g_string_append_printf(text, "games %d, wins %d, combo %d, round %d, quick races %d\n",
                           totals.games, totals.wins, totals.best_combo, totals.furthest_round,
                           llk_store_get_counter(store, "races/quick"));
    for (guint i = 0; i < bests->len; i++) {
        const LlkBest *best = &g_array_index(bests, LlkBest, i);
        const LlkCategory *of = &best->category;
        g_autoptr(GArray) results = llk_store_list_best_results(store, of, 10);

        g_string_append_printf(text, "best %s '%s' %dx%d %d %s %d%s: %d in %d\n", of->mode,
                               of->name, of->rows, of->columns, of->types,
                               llk_slide_name(of->slide), of->time_limit,
                               of->relaxed ? " relaxed" : "", best->score, best->seconds);
        describe_results(text, store, results);
    }
    describe_results(text, store, latest);
    describe_races(text, store);
    describe_runs(text, store, TRUE);
    describe_runs(text, store, FALSE);
}

static void describe_things(GString *text, LlkStore *store)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, NULL);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = things->pdata[i];
        g_autoptr(GBytes) part = llk_store_dup_part(store, thing->id, "text");
        g_autofree char *bytes =
            part != NULL ? g_base64_encode(g_bytes_get_data(part, NULL), g_bytes_get_size(part))
                         : g_strdup("none");

        g_string_append_printf(text, "thing %s %s: %s\n", thing->kind, thing->title, bytes);
    }
}

char *describe_store(LlkStore *store)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) games = llk_store_list_games(store);
    g_autoptr(GDateTime) now = g_date_time_new_from_iso8601("2026-03-03T12:00:00+08", NULL);
    g_autofree char *mode = llk_store_dup_last_mode(store);
    g_auto(GStrv) journal = llk_store_read_journal(store, "sample");

    for (guint i = 0; i < games->len; i++)
        describe_game(text, store, &g_array_index(games, LlkGameEntry, i));
    describe_records(text, store);
    g_string_append_printf(text, "stars %d %d, won on 1 March %d, streak %d, last mode %s\n",
                           llk_store_get_stars(store, "first-steps"),
                           llk_store_get_stars(store, "garden"),
                           llk_store_has_daily_win(store, llk_day_parse("2026-03-01")),
                           llk_store_get_streak(store, now), mode != NULL ? mode : "none");
    for (int i = 0; journal[i] != NULL; i++)
        g_string_append_printf(text, "journal %s\n", journal[i]);
    describe_things(text, store);
    return g_string_free(text, FALSE);
}

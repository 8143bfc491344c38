#include "ui/records/record-list.h"

#include <glib/gi18n.h>

#include "game/race/race-results.h"
#include "ui/records/category-phrases.h"
#include "ui/records/record-line.h"
#include "ui/widgets/rank-view.h"

/* Takes over the figure. */
static LlkRecordLine *figure_new(const char *title, char *figure)
{
    return llk_record_line_new(
        (LlkRecordText){.kind = LLK_RECORD_LINE_TOTAL, .title = g_strdup(title), .figure = figure});
}

static LlkRecordLine *total_new(const char *title, int count)
{
    return figure_new(title, g_strdup_printf("%d", count));
}

static LlkRecordLine *link_new(const char *title, LlkRecordTarget target)
{
    return llk_record_line_new((LlkRecordText){
        .kind = LLK_RECORD_LINE_ENTRY, .title = g_strdup(title), .link.target = target});
}

static LlkRecordLine *rank_new(LlkRaceRank rank)
{
    return llk_record_line_new((LlkRecordText){
        .kind = LLK_RECORD_LINE_RANK, .title = llk_rank_view_describe(rank, 0), .rank = rank});
}

/* Each of the add functions returns whether it had anything to tell. */
static gboolean add_totals(GPtrArray *lines, LlkStore *store, int streak)
{
    const LlkTotals totals = llk_store_get_totals(store);

    llk_record_lines_add(lines, _("Statistics"), total_new(_("Games played"), totals.games));
    llk_record_lines_add(lines, NULL, total_new(_("Games won"), totals.wins));
    llk_record_lines_add(lines, NULL, total_new(_("Best combo"), totals.best_combo));
    llk_record_lines_add(lines, NULL,
                         total_new(_("Furthest Classic round cleared"), totals.furthest_round));
    llk_record_lines_add(lines, NULL, total_new(_("Daily Challenge streak"), streak));
    return totals.games > 0 || totals.wins > 0 || totals.best_combo > 0 ||
           totals.furthest_round > 0;
}

static gboolean add_races(GPtrArray *lines, LlkStore *store)
{
    gboolean any = FALSE;

    for (LlkStrength strength = 0; strength < LLK_N_STRENGTHS; strength++) {
        const LlkRaceTally tally = llk_race_results_get_tally(store, strength);
        /* Translators: races won, then races run. */
        g_autofree char *figure = g_strdup_printf(_("Won %d of %d"), tally.wins, tally.races);

        if (tally.races == 0)
            continue;
        llk_record_lines_add(lines, any ? NULL : _("Races Against the Computer"),
                             figure_new(llk_strength_title(strength), g_steal_pointer(&figure)));
        any = TRUE;
    }
    return any;
}

static gboolean add_history(GPtrArray *lines, LlkStore *store)
{
    g_autoptr(GArray) latest = llk_store_list_latest_results(store, 1);
    g_autoptr(GArray) races = llk_store_list_races(store, 1);
    g_autoptr(GArray) timed_runs = llk_store_list_best_runs(store, TRUE, 1);
    g_autoptr(GArray) untimed_runs = llk_store_list_best_runs(store, FALSE, 1);

    if (latest->len + races->len == 0)
        return FALSE;
    llk_record_lines_add(lines, _("Your Games"), link_new(_("Latest Games"), LLK_LEADS_TO_LATEST));
    if (timed_runs->len + untimed_runs->len > 0)
        llk_record_lines_add(lines, NULL, link_new(_("Best Classic Totals"), LLK_LEADS_TO_RUNS));
    return TRUE;
}

static int compare_bests(gconstpointer a, gconstpointer b)
{
    return llk_category_compare(&((const LlkBest *)a)->category, &((const LlkBest *)b)->category);
}

static gboolean add_bests(GPtrArray *lines, LlkStore *store)
{
    g_autoptr(GArray) bests = llk_store_list_bests(store);

    g_array_sort(bests, compare_bests);
    for (guint i = 0; i < bests->len; i++) {
        const LlkBest *best = &g_array_index(bests, LlkBest, i);
        const gboolean is_first = i == 0 ||
                                  !g_str_equal(best->category.mode, best[-1].category.mode) ||
                                  best->category.relaxed != best[-1].category.relaxed;
        g_autofree char *heading = is_first ? llk_category_dup_mode(&best->category) : NULL;

        llk_record_lines_add(lines, heading, llk_record_line_new_best(best));
    }
    return bests->len > 0;
}

GListModel *llk_record_list_new(LlkStore *store, int streak, gboolean *can_clear)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_object_unref);

    llk_record_lines_add(lines, NULL, rank_new(llk_race_rank_get(store)));

    const gboolean has_totals = add_totals(lines, store, streak);
    const gboolean has_history = add_history(lines, store);
    const gboolean has_races = add_races(lines, store);
    const gboolean has_bests = add_bests(lines, store);

    if (!has_bests)
        llk_record_lines_add(
            lines, NULL,
            llk_record_line_new((LlkRecordText){
                .kind = LLK_RECORD_LINE_EMPTY,
                .title = g_strdup(_("No Records Yet")),
                .details = g_strdup(
                    _("To set one, clear a new board before time runs out, without using Auto.")),
            }));
    *can_clear = has_totals || has_history || has_races || has_bests;
    return llk_record_lines_finish(lines);
}

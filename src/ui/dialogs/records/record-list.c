#include "ui/dialogs/records/record-list.h"

#include <glib/gi18n.h>

#include "game/mode.h"
#include "game/race/results.h"
#include "ui/dialogs/records/record-line.h"
#include "ui/dialogs/strengths.h"

static LlkRecordLine *get_last(const GPtrArray *lines)
{
    return g_ptr_array_index(lines, lines->len - 1);
}

/* With a heading, the line is the first of a new section. */
static void add_line(GPtrArray *lines, const char *heading, LlkRecordLine *line)
{
    if (heading != NULL) {
        if (lines->len > 0)
            llk_record_line_end_section(get_last(lines));
        g_ptr_array_add(lines, llk_record_line_new(LLK_RECORD_LINE_HEADING, heading, NULL, NULL));
        llk_record_line_start_section(line);
    }
    g_ptr_array_add(lines, line);
}

static LlkRecordLine *total_new(const char *title, int count)
{
    g_autofree char *figure = g_strdup_printf("%d", count);

    return llk_record_line_new(LLK_RECORD_LINE_TOTAL, title, NULL, figure);
}

/* Each of these three returns whether it had anything to tell. */
static gboolean add_totals(GPtrArray *lines, LlkStore *store, int streak)
{
    const LlkTotals totals = llk_store_get_totals(store);

    add_line(lines, _("Totals"), total_new(_("Games played"), totals.games));
    add_line(lines, NULL, total_new(_("Games won"), totals.wins));
    add_line(lines, NULL, total_new(_("Best combo"), totals.best_combo));
    add_line(lines, NULL, total_new(_("Furthest Classic round cleared"), totals.furthest_round));
    add_line(lines, NULL, total_new(_("Daily Challenge streak"), streak));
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
        add_line(
            lines, any ? NULL : _("Races Against the Computer"),
            llk_record_line_new(LLK_RECORD_LINE_TOTAL, llk_strength_title(strength), NULL, figure));
        any = TRUE;
    }
    return any;
}

/* A mode that this version does not know comes last. */
static int find_mode_position(const char *name)
{
    int i = 0;

    while (llk_modes[i] != NULL && !g_str_equal(llk_modes[i]->name, name))
        i++;
    return i;
}

static int compare_bests(gconstpointer a, gconstpointer b)
{
    const LlkCategory *first = &((const LlkBest *)a)->category;
    const LlkCategory *second = &((const LlkBest *)b)->category;
    const int by_name = strcmp(first->mode, second->mode);

    if (by_name == 0)
        return llk_record_rank(first) - llk_record_rank(second);

    const int by_position = find_mode_position(first->mode) - find_mode_position(second->mode);

    return by_position != 0 ? by_position : by_name;
}

static char *name_mode(const char *name)
{
    const LlkMode *mode = llk_modes_find(name);

    return g_utf8_make_valid(mode != NULL ? _(mode->title) : name, -1);
}

static gboolean add_bests(GPtrArray *lines, LlkStore *store)
{
    g_autoptr(GArray) bests = llk_store_list_bests(store);

    g_array_sort(bests, compare_bests);
    for (guint i = 0; i < bests->len; i++) {
        const LlkBest *best = &g_array_index(bests, LlkBest, i);
        const gboolean is_first =
            i == 0 || !g_str_equal(best->category.mode, best[-1].category.mode);
        g_autofree char *heading = is_first ? name_mode(best->category.mode) : NULL;

        add_line(lines, heading, llk_record_line_new_best(best));
    }
    return bests->len > 0;
}

GListModel *llk_record_list_new(LlkStore *store, int streak, gboolean *can_clear)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_object_unref);
    const gboolean has_totals = add_totals(lines, store, streak);
    const gboolean has_races = add_races(lines, store);
    const gboolean has_bests = add_bests(lines, store);
    GListStore *list = g_list_store_new(LLK_TYPE_RECORD_LINE);

    llk_record_line_end_section(get_last(lines));
    if (!has_bests)
        g_ptr_array_add(lines,
                        llk_record_line_new(LLK_RECORD_LINE_EMPTY, _("No Records Yet"),
                                            _("Clear a new deal without Auto to set one."), NULL));
    g_list_store_splice(list, 0, 0, lines->pdata, lines->len);
    *can_clear = has_totals || has_races || has_bests;
    return G_LIST_MODEL(list);
}

#include "store/recovery/losses.h"

#include <glib/gi18n.h>

#include "store/player/notices.h"
#include "store/player/parts.h"

const char *llk_losses_get_stand_in_title(void)
{
    return _("Recovered");
}

static void add_lost_things(LlkDatabase *db, GPtrArray *lost)
{
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db,
        "SELECT title, max(content) AND NOT max(content AND is_there),"
        " max(is_main AND is_lost) AND NOT max(content AND NOT is_lost),"
        " max(name = 'source' AND is_lost), max(name = 'index' AND is_lost), sum(is_photo AND "
        "is_lost),"
        " max(is_lost AND NOT content AND NOT " LLK_IS_ORIGINAL
        " AND name NOT IN ('index', 'digest', 'last', 'draft-name')), max(is_lost "
        "AND " LLK_IS_ORIGINAL "), sum(is_lost AND " LLK_IS_RACE ")"
        " FROM (SELECT thing, name, bytes NOT NULL AS is_there,"
        " bytes IS NULL OR sum != checksum(bytes) AS is_lost, " LLK_IS_CONTENT " AS content,"
        " " LLK_IS_MAIN_PART " AS is_main, " LLK_IS_PHOTO " AS is_photo"
        " FROM part_sums LEFT JOIN parts USING (thing, name))"
        " LEFT JOIN (SELECT id, title FROM things UNION ALL SELECT id, title FROM removed)"
        " ON id = thing GROUP BY thing HAVING max(is_lost)",
        "");

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        const char *title = llk_row_optional_text(&row);
        const gboolean is_gone = llk_row_int(&row, 0, 1);
        const gboolean is_older = llk_row_int(&row, 0, 1);
        const gboolean lost_source = llk_row_int(&row, 0, 1);
        const gboolean lost_index = llk_row_int(&row, 0, 1);
        const int photos = llk_row_int(&row, 0, G_MAXINT);
        const gboolean lost_progress = llk_row_int(&row, 0, 1);
        const gboolean lost_original = llk_row_int(&row, 0, 1);
        const int races = llk_row_int(&row, 0, G_MAXINT);

        if (title == NULL) {
            llk_phrases_add(
                lost, g_strdup(is_gone ? _("a list, photo set or board whose title was also lost")
                                       : _("a word game’s progress or unsaved text")));
            continue;
        }
        if (is_gone) {
            llk_phrases_add(lost, *title != '\0' ? g_strdup_printf(_("“%s”"), title)
                                                 : g_strdup(_("the records that you had cleared")));
            continue;
        }
        if (lost_index)
            llk_phrases_add(lost, g_strdup_printf(_("the latest names and crops in “%s”"), title));
        else if (is_older)
            llk_phrases_add(lost, g_strdup_printf(_("the latest changes to “%s”"), title));
        else if (lost_source)
            llk_phrases_add(
                lost, g_strdup_printf(
                          _("the text that “%s” was read from, though its pairs are safe"), title));
        if (photos > 0)
            llk_phrases_add(lost, g_strdup_printf(ngettext("%d photo of “%s”", "%d photos of “%s”",
                                                           (gulong)photos),
                                                  photos, title));
        if (races > 0)
            llk_phrases_add(lost, g_strdup_printf(ngettext("%d race of “%s”", "%d races of “%s”",
                                                           (gulong)races),
                                                  races, title));
        if (lost_original)
            llk_phrases_add(lost, g_strdup_printf(_("uncropped copies of photos in “%s”"), title));
        if (lost_progress)
            llk_phrases_add(lost, g_strdup_printf(_("your latest progress in “%s”"), title));
    }
}

typedef enum {
    GAMES,
    MOVES,
    RACE,
    RESULTS,
    RACE_RESULTS,
    REPLAYS,
    BESTS,
    RUNS,
    TOTALS,
    STARS,
    DAILY_WINS,
    REMOVED,
} Subject;

static const struct {
    const char *table;
    const char *name;
} subjects[] = {
    [GAMES] = {"games", N_("games in progress")},
    [MOVES] = {"commands", N_("games in progress")},
    [RACE] = {"journal_lines", N_("games in progress")},
    [RESULTS] = {"results", N_("results")},
    [RACE_RESULTS] = {"races", N_("race results")},
    [REPLAYS] = {"kept_games", N_("replays")},
    [BESTS] = {"bests", N_("best scores")},
    [RUNS] = {"runs", N_("Classic totals")},
    [TOTALS] = {"totals", N_("statistics")},
    [STARS] = {"stars", N_("Journey stars")},
    [DAILY_WINS] = {"daily_wins", N_("Daily Challenge wins")},
    [REMOVED] = {"removed", N_("Recently Removed")},
};

static char *describe_count(Subject subject, int count)
{
    const gulong n = (gulong)count;

    switch (subject) {
    case GAMES:
        return g_strdup_printf(ngettext("%d game in progress", "%d games in progress", n), count);
    case MOVES:
        return g_strdup(_("the later moves of a game in progress"));
    case RACE:
        return g_strdup(_("the later moves of a race in progress"));
    case RESULTS:
        return g_strdup_printf(ngettext("%d result", "%d results", n), count);
    case RACE_RESULTS:
        return g_strdup_printf(ngettext("%d race result", "%d race results", n), count);
    case REPLAYS:
        return g_strdup_printf(ngettext("%d replay", "%d replays", n), count);
    case BESTS:
        return g_strdup_printf(ngettext("%d best score", "%d best scores", n), count);
    case RUNS:
        return g_strdup_printf(ngettext("%d Classic total", "%d Classic totals", n), count);
    default:
        return g_strdup_printf(
            ngettext("%d entry of Recently Removed", "%d entries of Recently Removed", n), count);
    }
}

static char *format_time(gint64 seconds)
{
    g_autoptr(GDateTime) time = seconds > 0 ? g_date_time_new_from_unix_local(seconds) : NULL;

    return time != NULL ? g_date_time_format(time, "%F %T") : NULL;
}

/* What cannot be counted is in doubt from the time that the reference stops, or altogether. */
static void add_doubt(const LlkRepairOutcome *outcome, const char *table, const char *name,
                      GPtrArray *recent, GPtrArray *all)
{
    if (llk_salvage_has_gap(outcome->reference, table))
        llk_phrases_add(all, g_strdup(name));
    else if (!outcome->is_up_to_date)
        llk_phrases_add(recent, g_strdup(name));
}

char *llk_losses_describe(const LlkRepairOutcome *outcome)
{
    g_autofree char *time = format_time(outcome->known_until);
    g_autoptr(GPtrArray) lost = llk_notices_new();
    g_autoptr(GPtrArray) all = llk_notices_new();
    g_autoptr(GPtrArray) recent = time != NULL ? llk_notices_new() : g_ptr_array_ref(all);
    g_autoptr(GString) text = g_string_new(NULL);

    add_lost_things(outcome->own->db, lost);
    if (outcome->nameless > 0)
        llk_phrases_add(
            lost, g_strdup_printf(
                      ngettext("the title of %d list, photo set or board, now called “%s”",
                               "the titles of %d lists, photo sets or boards, now called “%s”",
                               (gulong)outcome->nameless),
                      outcome->nameless, llk_losses_get_stand_in_title()));
    if (llk_salvage_has_gap(outcome->own, "parts") &&
        llk_salvage_has_gap(outcome->own, "part_sums"))
        add_doubt(outcome, "parts", _("your own lists, photos and boards"), recent, all);
    for (Subject subject = 0; subject < G_N_ELEMENTS(subjects); subject++) {
        const gint64 missing = llk_salvage_count_missing(outcome->own, subjects[subject].table);

        if (missing > 0)
            llk_phrases_add(lost, describe_count(subject, (int)MIN(missing, G_MAXINT)));
        /* A best is bettered in place, so one that is there may be an older one. */
        if (missing == LLK_COUNT_UNKNOWN ||
            (subject == BESTS && llk_salvage_has_gap(outcome->own, subjects[subject].table)))
            add_doubt(outcome, subjects[subject].table, _(subjects[subject].name), recent, all);
    }

    g_autofree char *lost_list = llk_phrases_join(lost);
    g_autofree char *recent_list = llk_phrases_join(recent);
    g_autofree char *all_list = llk_phrases_join(all);

    if (lost->len > 0)
        g_string_append_printf(g_string_append_c(text, '\n'), _("This could not be recovered: %s."),
                               lost_list);
    if (recent != all && recent->len > 0)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               /* Translators: a date and time, and a list such as "results". */
                               _("Anything saved after %s may be missing from these: %s."), time,
                               recent_list);
    if (all->len > 0)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               _("No good copy was left of these, so some or all are lost: %s."),
                               all_list);
    return text->len > 0 ? g_strdup(text->str + 1) : NULL;
}

#include "ui/records/result-lists.h"

#include <glib/gi18n.h>

#include "game/modes/words.h"
#include "game/phrases.h"
#include "game/race/kept-race.h"
#include "ui/records/category-phrases.h"
#include "ui/widgets/seat-look.h"

#define BEST_COUNT 10
#define CHART_COUNT 30

/* Takes over the phrases, and skips any that is NULL. */
static char *join(char *first, char *second)
{
    GString *line = g_string_new(first);

    g_free(first);
    if (second != NULL)
        llk_phrase_append(line, second);
    return g_string_free(line, FALSE);
}

static char *describe_date(gint64 unix_time)
{
    g_autoptr(GDateTime) time = unix_time != 0 ? g_date_time_new_from_unix_local(unix_time) : NULL;

    return time != NULL ? g_date_time_format(time, "%Y-%m-%d, %H:%M") : g_strdup(_("Undated"));
}

static char *describe_score(int score)
{
    return g_strdup_printf("%s %d", _("Score"), score);
}

static gboolean is_dated(const LlkGameResult *result)
{
    return result->id[0] != '\0';
}

/* An undated best knows whole seconds at most. */
static char *describe_time(const LlkGameResult *result)
{
    if (!result->won)
        return g_strdup(_("Time’s Up"));
    if (is_dated(result))
        return llk_phrase_tenths(result->time_ms);
    return result->help & LLK_HELP_HINT ? g_strdup(_("No best time"))
                                        : llk_phrase_duration((int)(result->time_ms / 1000));
}

/* Takes over the texts. */
static LlkRecordLine *result_new(const LlkGameResult *result, char *title, char *details)
{
    return llk_record_line_new((LlkRecordText){
        .kind = LLK_RECORD_LINE_ENTRY,
        .title = title,
        .details = details,
        .figure = describe_time(result),
        .second_figure = describe_score(result->score),
        .link = {.target = is_dated(result) ? LLK_LEADS_TO_GAME : LLK_LEADS_NOWHERE,
                 .result = *result},
    });
}

static char *describe_help(const LlkGameResult *result)
{
    return is_dated(result) ? llk_phrase_help(result->help) : NULL;
}

static char *add_place(guint index, char *text)
{
    char *placed = g_strdup_printf("#%u · %s", index + 1, text);

    g_free(text);
    return placed;
}

static LlkRecordLine *chart_new(const GArray *wins)
{
    GArray *times = g_array_new(FALSE, FALSE, sizeof(gint64));
    gint64 fastest_ms = G_MAXINT64;
    gint64 sum_ms = 0;

    for (guint i = 0; i < wins->len; i++) {
        const gint64 time_ms = g_array_index(wins, LlkGameResult, i).time_ms;

        g_array_prepend_val(times, time_ms);
        fastest_ms = MIN(fastest_ms, time_ms);
        sum_ms += time_ms;
    }

    const int count = (int)wins->len;
    g_autofree char *fastest = llk_phrase_tenths(fastest_ms);
    g_autofree char *average = llk_phrase_tenths(sum_ms / MAX(count, 1));
    g_autofree char *latest = llk_phrase_tenths(g_array_index(wins, LlkGameResult, 0).time_ms);

    return llk_record_line_new((LlkRecordText){
        .kind = LLK_RECORD_LINE_CHART,
        .title = g_strdup_printf(ngettext("Your last %d win", "Your last %d wins", (gulong)count),
                                 count),
        .details =
            g_strdup_printf(_("Fastest %s, average %s, latest %s"), fastest, average, latest),
        .times = times,
    });
}

static char *describe_setting(const LlkCategory *category)
{
    return join(llk_category_dup_title(category), llk_category_dup_details(category));
}

static void add_setting(GPtrArray *lines, LlkStore *store, const LlkCategory *category)
{
    g_autoptr(GArray) recent = llk_store_list_recent_wins(store, category, CHART_COUNT);
    g_autoptr(GArray) best = llk_store_list_best_results(store, category, BEST_COUNT);
    g_autofree char *setting = describe_setting(category);
    const gboolean has_chart = recent->len > 1;
    LlkGameResult top = {0};
    gboolean lacks_top = llk_store_find_top_score(store, category, &top);

    if (has_chart)
        llk_record_lines_add(lines, setting, chart_new(recent));
    for (guint i = 0; i < best->len; i++) {
        const LlkGameResult *result = &g_array_index(best, LlkGameResult, i);
        const char *heading = has_chart ? _("Best Times") : setting;

        llk_record_lines_add(lines, i == 0 ? heading : NULL,
                             result_new(result, add_place(i, describe_date(result->finished)),
                                        describe_help(result)));
        lacks_top = lacks_top && result->score < top.score;
    }
    if (lacks_top)
        llk_record_lines_add(lines, _("Best Score"),
                             result_new(&top, describe_date(top.finished), describe_help(&top)));
}

static char *describe_race(const LlkRaceResult *race)
{
    static const char *const kinds[] = {
        [LLK_RACE_KIND_COMPUTER] = N_("Race"),
        [LLK_RACE_KIND_GHOST] = N_("Ghost race"),
        [LLK_RACE_KIND_ROOM] = N_("Room race"),
    };
    LlkSeat rivals[LLK_NAMED_RIVALS];
    const int count = llk_kept_race_get_rivals(race, rivals);
    const LlkRaceThing list = llk_kept_race_get_list(race);
    GString *line = g_string_new(_(kinds[race->kind]));

    if (list.kind != LLK_RACE_THING_NONE)
        llk_phrase_append(line, llk_race_thing_describe(&list));
    for (int i = 0; i < count; i++)
        llk_phrase_append(line, g_strdup(llk_seat_get_shown_name(&rivals[i])));
    return g_string_free(line, FALSE);
}

static LlkRecordLine *race_new(const LlkRaceResult *race, LlkRecordTarget target)
{
    g_autofree char *place = llk_phrase_place(MAX(race->place, 1));
    LlkRecordText text = {
        .kind = LLK_RECORD_LINE_ENTRY,
        .title = describe_race(race),
        .details = describe_date(race->finished_ms / 1000),
        .figure = race->place > 0 ? g_strdup_printf(_("%s of %d"), place, race->seats)
                                  : g_strdup(_("No place")),
        .second_figure = race->pairs_left > 0 ? llk_phrase_pairs_left(race->pairs_left)
                                              : llk_phrase_tenths(race->time_ms),
        .link.target = target,
    };

    g_strlcpy(text.link.result.id, race->id, sizeof text.link.result.id);
    return llk_record_line_new(text);
}

static gboolean is_word_game(const LlkGameResult *result)
{
    return g_str_equal(result->category.mode, llk_words_mode.name);
}

/* As it was called then, which a list that has since been removed still is. */
static char *name_list(LlkStore *store, const LlkGameResult *result)
{
    g_autofree char *title = llk_store_dup_kept_title(store, result->id);
    LlkSetup setup = llk_mode_new_setup(&llk_words_mode, result->category.name, 0);

    setup.title = title;
    return llk_words_mode.new_heading(&setup);
}

static char *count_pairs(const LlkGameResult *result)
{
    const int pairs = result->category.types;

    return g_strdup_printf(ngettext("%d pair", "%d pairs", (gulong)pairs), pairs);
}

static LlkRecordLine *latest_game_new(LlkStore *store, const LlkGameResult *result)
{
    const LlkCategory *category = &result->category;

    if (is_word_game(result))
        return result_new(result, join(g_strdup(_(llk_words_mode.title)), name_list(store, result)),
                          join(describe_date(result->finished), count_pairs(result)));
    return result_new(result,
                      join(llk_category_dup_mode(category), llk_category_dup_title(category)),
                      describe_date(result->finished));
}

static void add_latest(GPtrArray *lines, LlkStore *store)
{
    g_autoptr(GArray) games = llk_store_list_latest_results(store, LLK_KEPT_LOGS);
    g_autoptr(GArray) races = llk_store_list_races(store, LLK_KEPT_LOGS);
    guint n_games = 0;
    guint n_races = 0;

    while (n_games + n_races < MIN(games->len + races->len, LLK_KEPT_LOGS)) {
        const gboolean is_race = n_games == games->len ||
                                 (n_races < races->len &&
                                  g_array_index(races, LlkRaceResult, n_races).finished_ms / 1000 >=
                                      g_array_index(games, LlkGameResult, n_games).finished);

        llk_record_lines_add(
            lines, NULL,
            is_race ? race_new(&g_array_index(races, LlkRaceResult, n_races++), LLK_LEADS_TO_RACE)
                    : latest_game_new(store, &g_array_index(games, LlkGameResult, n_games++)));
    }
}

static char *describe_run(const LlkRun *run)
{
    GString *line = g_string_new(NULL);

    llk_phrase_append(line, g_strdup_printf(ngettext("From %d picture", "From %d pictures",
                                                     (gulong)run->first_types),
                                            run->first_types));
    if (run->first_time_limit > 0)
        llk_phrase_append(line, llk_phrase_duration(run->first_time_limit));
    if (run->slides)
        llk_phrase_append(line, g_strdup(_("Sliding rounds")));
    if (run->completed)
        llk_phrase_append(line, g_strdup(C_("run", "Complete")));
    return g_string_free(line, FALSE);
}

static void add_runs(GPtrArray *lines, LlkStore *store, gboolean timed, const char *heading)
{
    g_autoptr(GArray) runs = llk_store_list_best_runs(store, timed, BEST_COUNT);

    for (guint i = 0; i < runs->len; i++) {
        const LlkRun *run = &g_array_index(runs, LlkRun, i);

        llk_record_lines_add(
            lines, i == 0 ? heading : NULL,
            llk_record_line_new((LlkRecordText){
                .kind = LLK_RECORD_LINE_ENTRY,
                .title = add_place(i, describe_date(run->finished)),
                .details = describe_run(run),
                .figure = describe_score(run->score),
                .second_figure = g_strdup_printf(
                    ngettext("%d round", "%d rounds", (gulong)run->rounds), run->rounds),
            }));
    }
}

static void add_no_replay(GPtrArray *lines)
{
    llk_record_lines_add(
        lines, NULL,
        llk_record_line_new((LlkRecordText){
            .kind = LLK_RECORD_LINE_TOTAL,
            .title = g_strdup(_("Replays are kept only for your best and your latest games.")),
        }));
}

static void add_action(GPtrArray *lines, const char *heading, const char *title, const char *action,
                       const LlkGameResult *result)
{
    llk_record_lines_add(lines, heading,
                         llk_record_line_new((LlkRecordText){
                             .kind = LLK_RECORD_LINE_ENTRY,
                             .title = g_strdup(title),
                             .link = {LLK_LEADS_TO_ACTION, *result, action},
                         }));
}

static void add_game(GPtrArray *lines, LlkStore *store, const LlkGameResult *result)
{
    g_autofree char *setting = is_word_game(result)
                                   ? join(name_list(store, result), count_pairs(result))
                                   : describe_setting(&result->category);

    llk_record_lines_add(lines, setting,
                         llk_record_line_new((LlkRecordText){
                             .kind = LLK_RECORD_LINE_ENTRY,
                             .title = describe_date(result->finished),
                             .details = describe_help(result),
                             .figure = describe_time(result),
                             .second_figure = describe_score(result->score),
                         }));
    if (!result->has_log) {
        add_no_replay(lines);
        return;
    }
    add_action(lines, _("This Game"), _("Watch Replay"), "win.replay-game", result);
    if (result->won) {
        add_action(lines, NULL, _("Race Your Ghost"), "win.race-ghost", result);
        add_action(lines, NULL, _("Challenge a Friend…"), "win.challenge-game", result);
    }
}

static void add_race(GPtrArray *lines, LlkStore *store, const LlkGameResult *linked)
{
    LlkRaceResult race;
    const gboolean is_kept = llk_store_find_race(store, linked->id, &race);

    if (is_kept)
        llk_record_lines_add(lines, NULL, race_new(&race, LLK_LEADS_NOWHERE));
    if (is_kept && race.has_lines)
        add_action(lines, _("This Game"), _("Watch Replay"), "win.replay-game", linked);
    else
        add_no_replay(lines);
}

GListModel *llk_result_list_new(LlkStore *store, const LlkRecordLink *link, char **title)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_object_unref);

    if (link->target == LLK_LEADS_TO_LATEST) {
        *title = g_strdup(_("Latest Games"));
        add_latest(lines, store);
    } else if (link->target == LLK_LEADS_TO_RUNS) {
        *title = g_strdup(_("Best Classic Totals"));
        add_runs(lines, store, TRUE, _("Against the Clock"));
        add_runs(lines, store, FALSE, _("Relaxed or Untimed"));
    } else if (link->target == LLK_LEADS_TO_RACE) {
        *title = g_strdup(_("Race"));
        add_race(lines, store, &link->result);
    } else {
        *title = llk_category_dup_mode(&link->result.category);
        if (link->target == LLK_LEADS_TO_SETTING)
            add_setting(lines, store, &link->result.category);
        else
            add_game(lines, store, &link->result);
    }
    return llk_record_lines_finish(lines);
}

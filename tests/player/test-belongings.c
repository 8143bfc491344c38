/* The race and the things in a released database are still of use to the game. */
#include "game/editor/own-boards.h"
#include "game/preferences.h"
#include "game/race/kept-race.h"
#include "game/race/local-race.h"
#include "game/words/drafts.h"
#include "game/words/origins.h"
#include "game/words/word-lists.h"
#include "support.h"

static char *find_thing(LlkStore *store, const char *kind)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, kind);

    g_assert_cmpuint(things->len, ==, 1);
    return g_strdup(((const LlkThing *)things->pdata[0])->id);
}

static void assert_race_resumes(Desk *desk, const char *fixture)
{
    desk_copy_database(desk, fixture);

    g_autoptr(GSettings) settings = llk_preferences_new();
    g_auto(GStrv) lines = llk_store_read_journal(desk_open(desk), "race");
    g_autoptr(LlkLocalRace) races = llk_local_race_new(settings, desk->store, &llk_system_clock, 1);

    g_assert_true(llk_local_race_resume(races, LLK_AGAINST_COMPUTER));
    g_assert_cmpint(llk_race_count_seats(llk_local_race_get_race(races)), ==, 4);
    g_assert_cmpuint(g_strv_length(lines), >, 20);
    /* The first line is the setup. */
    g_assert_cmpint(llk_race_count_entries(llk_local_race_get_race(races)), ==,
                    (int)g_strv_length(lines) - 1);
}

static void test_race(Desk *desk, gconstpointer unused)
{
    assert_race_resumes(desk, "version-2");
}

static void test_races_with_special_tiles(Desk *desk, gconstpointer unused)
{
    assert_race_resumes(desk, "version-4");

    g_autoptr(GArray) finished = llk_store_list_races(desk->store, 10);
    g_assert_cmpuint(finished->len, ==, 1);

    g_autoptr(LlkCourse) course = NULL;
    g_autoptr(LlkRaceLog) log =
        llk_kept_race_load(desk->store, &g_array_index(finished, LlkRaceResult, 0), &course);
    g_assert_nonnull(log);
}

static void test_a_race_with_a_mistake(Desk *desk, gconstpointer unused)
{
    int mistakes = 0;

    assert_race_resumes(desk, "version-5");

    g_autoptr(GArray) finished = llk_store_list_races(desk->store, 10);
    g_assert_cmpuint(finished->len, ==, 2);
    for (guint i = 0; i < finished->len; i++) {
        g_autoptr(LlkCourse) course = NULL;
        g_autoptr(LlkRaceLog) log =
            llk_kept_race_load(desk->store, &g_array_index(finished, LlkRaceResult, i), &course);

        g_assert_nonnull(log);
        mistakes += llk_log_count_mistakes(llk_race_log_lane(log, 0)->log);
    }
    g_assert_cmpint(mistakes, ==, 1);
}

static void test_a_corrected_list(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-5");

    g_autoptr(GPtrArray) lists = llk_store_list_things(desk_open(desk), LLK_WORD_LIST_KIND);
    const LlkThing *list = lists->pdata[0];
    g_auto(LlkWordOrigin) origin = llk_word_origin_load(desk->store, list->id);
    const LlkWordChoices chosen = {"windows-1251", LLK_DIVIDER_COMMA, LLK_HEADER_FIRST_ROW, {1, 3}};

    g_assert_cmpstr(list->title, ==, "Russian");
    g_assert_true(llk_word_choices_equal(&origin.choices, &chosen));

    g_autoptr(LlkWords) stored = llk_word_lists_load(desk->store, list->id);
    g_autoptr(LlkWordFile) read = llk_word_file_read(g_bytes_get_data(origin.bytes, NULL),
                                                     g_bytes_get_size(origin.bytes), &chosen);

    g_assert_cmpstr(llk_words_get(stored, 0)->sides[LLK_SIDE_MEANING], ==, "мост");
    g_assert_cmpstr(llk_words_get(read->words, 1)->sides[LLK_SIDE_MEANING], ==, "река");
}

static void test_things(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-2");

    g_autofree char *board = find_thing(desk_open(desk), LLK_OWN_BOARD_KIND);
    g_autofree char *list = find_thing(desk->store, LLK_WORD_LIST_KIND);
    g_autofree char *source = llk_word_lists_dup_source(desk->store, list);
    g_autoptr(LlkWords) words = llk_word_lists_load(desk->store, list);
    g_autofree char *title = NULL;
    LlkDesign design;

    g_assert_true(llk_own_board_load(desk->store, board, &design, &title, NULL));
    g_assert_cmpstr(title, ==, "院子");
    g_assert_cmpint(llk_position_count_tiles(&design.layout), ==, 12);
    g_assert_nonnull(words);
    g_assert_true(g_str_has_prefix(source, "猫\tcat\n"));
}

static void test_recently_removed(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-3");
    desk_run_sql(desk, "player.db", "UPDATE removed SET removed_at = unixepoch()");

    g_autoptr(GPtrArray) entries = llk_store_list_removed(desk_open(desk));
    g_assert_cmpuint(entries->len, ==, 4);

    const LlkRemoved *draft = entries->pdata[1];
    const LlkRemoved *title = entries->pdata[2];
    const LlkRemoved *version = entries->pdata[3];
    g_autofree char *typed = llk_word_draft_dup_text(desk->store, draft->thing.id);

    g_assert_cmpstr(typed, ==, "高\ttall\n");
    llk_store_put_back(desk->store, title->thing.id);

    g_autofree char *earlier_title = llk_word_lists_dup_title(desk->store, title->origin);
    g_assert_cmpstr(earlier_title, ==, "Sizes");
    llk_store_put_back(desk->store, version->thing.id);

    g_autofree char *source = llk_word_lists_dup_source(desk->store, version->origin);
    g_assert_cmpstr(source, ==, "红\tred\n蓝\tblue\n");
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/belongings/version-2-race", test_race);
    add_desk_test("/belongings/version-2-things", test_things);
    add_desk_test("/belongings/version-3-recently-removed", test_recently_removed);
    add_desk_test("/belongings/version-4-races", test_races_with_special_tiles);
    add_desk_test("/belongings/version-5-races", test_a_race_with_a_mistake);
    add_desk_test("/belongings/version-5-corrected-list", test_a_corrected_list);
    return g_test_run();
}

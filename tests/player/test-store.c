/* What is written is read back, by one instance and by two. */
#include "store/player/days.h"
#include "support.h"

static void test_games(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);
    LlkGameEntry entry = {"a", "words", TRUE, 0, G_GINT64_CONSTANT(1) << 50, 3};
    char title[] = "'); DROP TABLE games; -- 连连看 %s";
    char words[] = "猫\tcat\n";
    const LlkSetup setup = {.mode = "words",
                            .name = "n",
                            .round = 4,
                            .won_before = TRUE,
                            .first_types = 20,
                            .first_time_limit = 240,
                            .title = title,
                            .words = words};
    LlkStore *store = desk_open(desk);
    LlkSetup loaded;

    g_assert_null(llk_store_dup_last_mode(store));
    play_match(log);
    llk_store_add_game(store, &entry, &setup, log);
    play_shuffle(log);
    llk_store_append_command(store, "a", log);
    save_match(store, "a", log);
    llk_store_set_last_mode(store, "words");

    store = desk_open(desk);
    g_autoptr(LlkLog) again = llk_store_load_game(store, "a", &loaded);
    g_autofree char *mode = llk_store_dup_last_mode(store);
    g_assert_cmpstr(mode, ==, "words");
    g_assert_cmpstr(loaded.mode, ==, "words");
    g_assert_cmpstr(loaded.name, ==, "n");
    g_assert_cmpstr(loaded.title, ==, title);
    g_assert_cmpstr(loaded.words, ==, words);
    g_assert_true(loaded.round == 4 && loaded.won_before && loaded.first_types == 20 &&
                  loaded.first_time_limit == 240);
    llk_setup_clear(&loaded);
    g_assert_cmpuint(llk_log_deal(again)->proof->len, ==, 12);
    g_assert_cmpint(entry_at(store, 0).left, ==, entry.left);
    g_assert_cmpint(entry_at(store, 0).rounds_won, ==, 3);
    assert_stored(store, "a", log);

    entry.id[0] = 'b';
    llk_store_add_game(store, &entry, &setup, log);
    g_assert_true(!entry_at(store, 0).is_current && entry_at(store, 1).is_current);
    entry.id[0] = 'a';
    entry.queued = 7;
    llk_store_update_game(store, &entry);
    g_assert_true(entry_at(store, 0).is_current && !entry_at(store, 1).is_current);
    g_assert_cmpint(entry_at(store, 0).queued, ==, 7);

    store = desk_open(desk);
    llk_store_remove_game(store, "a");
    g_assert_null(load_game(store, "a"));
    g_assert_cmpint(count_games(store), ==, 1);
    desk_assert_quiet(desk);
}

static LlkRecordFlags submit(LlkStore *store, int score, int seconds)
{
    return llk_store_submit_best(
        store, &(LlkBest){{"classic", "", 7, 12, 20, LLK_SLIDE_UP, 240, FALSE}, score, seconds});
}

static void test_records(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);
    const LlkPosition *deal = llk_log_position(log);
    LlkStore *store = desk_open(desk);

    g_assert_cmpint(submit(store, 500, LLK_NO_BEST_TIME), ==, LLK_RECORD_NONE);
    g_assert_cmpint(submit(store, 400, 95), ==, LLK_RECORD_NONE);
    g_assert_cmpint(submit(store, 400, 90), ==, LLK_RECORD_TIME);
    g_assert_cmpint(submit(store, 500, 90), ==, LLK_RECORD_NONE);
    g_assert_cmpint(submit(store, 600, 80), ==, LLK_RECORD_SCORE | LLK_RECORD_TIME);
    g_assert_cmpint(submit(store, 100, LLK_NO_BEST_TIME), ==, LLK_RECORD_NONE);
    llk_store_count_game(store, "a");
    llk_store_count_win(store, "a");
    llk_store_count_win(store, "b");
    llk_store_count_game(store, "c");
    llk_store_raise_totals(store, 9, 1);
    llk_store_raise_totals(store, 4, 2);
    for (const char *id = "abcde"; *id != '\0'; id++)
        llk_store_count_once(store, "races/quick", id);
    llk_store_count_once(store, "races/quick", "e");
    llk_store_add_stars(store, "ring", 2);
    llk_store_add_stars(store, "ring", 1);
    llk_store_mark_deal(store, deal, "a", LLK_DEAL_ASSISTED);
    llk_store_mark_deal(store, deal, "a", LLK_DEAL_PLAYED);
    llk_store_mark_deal(store, deal, "b", LLK_DEAL_PLAYED);

    store = desk_open(desk);
    g_autoptr(GArray) bests = llk_store_list_bests(store);
    const LlkTotals totals = llk_store_get_totals(store);
    g_assert_cmpmem(&totals, sizeof totals, (&(LlkTotals){3, 2, 9, 2}), sizeof totals);
    g_assert_cmpuint(bests->len, ==, 1);
    g_assert_cmpint(g_array_index(bests, LlkBest, 0).score, ==, 600);
    g_assert_cmpint(g_array_index(bests, LlkBest, 0).seconds, ==, 80);
    g_assert_cmpint(llk_store_get_counter(store, "races/quick"), ==, 5);

    g_assert_true(llk_store_clear_records(store, NULL));
    llk_store_count_game(store, "a");
    g_assert_cmpint(llk_store_get_totals(store).games, ==, 1);
    g_assert_cmpint(llk_store_get_counter(store, "races/quick") + count_bests(store), ==, 0);
    g_assert_cmpint(llk_store_get_stars(store, "ring"), ==, 2);
    g_assert_cmpint(llk_store_get_deal_marks(store, deal, "a"), ==, LLK_DEAL_PLAYED);
    g_assert_cmpint(llk_store_get_deal_marks(store, deal, "b"), ==,
                    LLK_DEAL_PLAYED | LLK_DEAL_ASSISTED);
    play_match(log);
    g_assert_cmpint(llk_store_get_deal_marks(store, llk_log_position(log), "c"), ==, 0);
}

static int streak_at(LlkStore *store, const char *time, gboolean wins)
{
    g_autoptr(GDateTime) now = g_date_time_new_from_iso8601(time, NULL);

    if (wins)
        llk_store_add_daily_win(store, llk_day_of(now), now);
    return llk_store_get_streak(store, now);
}

static void test_streak(Desk *desk, gconstpointer unused)
{
    LlkStore *store = desk_open(desk);

    g_assert_cmpint(streak_at(store, "2026-03-01T09:00:00-08", TRUE), ==, 1);
    g_assert_cmpint(streak_at(store, "2026-03-02T09:00:00-08", TRUE), ==, 2);
    g_assert_cmpint(streak_at(store, "2026-03-02T10:00:00-08", TRUE), ==, 2);
    g_assert_cmpint(streak_at(store, "2026-03-03T09:00:00-08", FALSE), ==, 2);
    g_assert_cmpint(streak_at(store, "2026-03-04T09:00:00-08", FALSE), ==, 0);
    /* A flight east skips a date, and a clock set back loses nothing. */
    g_assert_cmpint(streak_at(store, "2026-03-04T09:00:00+08", TRUE), ==, 3);
    g_assert_cmpint(streak_at(store, "2020-01-01T09:00:00+08", FALSE), ==, 3);
    g_assert_cmpint(streak_at(store, "2026-03-06T09:00:00+08", TRUE), ==, 1);
    g_assert_true(llk_store_has_daily_win(store, llk_day_parse("2026-03-04")));
    g_assert_false(llk_store_has_daily_win(store, llk_day_parse("2026-03-05")));
}

static void test_journals(Desk *desk, gconstpointer unused)
{
    llk_store_append_to_journal(desk_open(desk), "race", "one");
    llk_store_append_to_journal(desk->store, "other", "bad \xff");
    llk_store_append_to_journal(desk_open(desk), "race", "two");
    assert_journal(desk_open(desk), "race", "one,two");
    llk_store_replace_journal(desk->store, "race", (const char *const[]){"a", "b", "c"}, 3);
    llk_store_cut_journal(desk->store, "race", 2);
    assert_journal(desk_open(desk), "race", "a,b");
    assert_journal(desk->store, "race-damaged", "a,b,c");
    llk_store_clear_journal(desk->store, "race");
    assert_journal(desk->store, "race", "");
    llk_store_append_to_journal(desk->store, "race", "three");
    assert_journal(desk_open(desk), "race", "three");
    assert_journal(desk->store, "other", "bad \uFFFD");
    assert_journal(desk->store, "race~", "");
}

static void test_things(Desk *desk, gconstpointer unused)
{
    g_autoptr(GBytes) photo = g_bytes_new("a\0b", 3);
    g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);
    LlkStore *store = desk_open(desk);

    llk_store_put_thing(store, "a", "photos", "Cats");
    llk_store_put_thing(store, "b", "words", "Verbs");
    llk_store_put_thing(store, "a", "photos", "猫");
    llk_store_set_part(store, "a", "1", photo);
    llk_store_set_part(store, "built-in", "1", empty);

    store = desk_open(desk);
    g_autoptr(GPtrArray) all = llk_store_list_things(store, NULL);
    g_autoptr(GPtrArray) photos = llk_store_list_things(store, "photos");
    g_autoptr(GBytes) first = llk_store_dup_part(store, "a", "1");
    g_autoptr(GBytes) second = llk_store_dup_part(store, "built-in", "1");
    g_assert_true(all->len == 2 && photos->len == 1);
    g_assert_cmpstr(((LlkThing *)all->pdata[0])->id, ==, "b");
    g_assert_cmpstr(((LlkThing *)photos->pdata[0])->title, ==, "猫");
    g_assert_true(g_bytes_equal(first, photo) && g_bytes_equal(second, empty));

    g_free(llk_store_remove_thing(store, "a"));
    llk_store_set_part(store, "built-in", "1", NULL);
    g_autoptr(GPtrArray) left = llk_store_list_things(store, NULL);
    g_assert_cmpuint(left->len, ==, 1);
    g_assert_null(llk_store_dup_part(store, "a", "1"));
    g_assert_null(llk_store_dup_part(store, "built-in", "1"));
}

static void test_transaction(Desk *desk, gconstpointer unused)
{
    LlkStore *store = desk_open(desk);
    g_autoptr(LlkStore) other = llk_store_new(desk->folder);

    llk_store_flush(other);
    llk_store_begin(store);
    llk_store_add_stars(store, "ring", 3);
    llk_store_raise_totals(store, 5, 0);
    g_assert_cmpint(llk_store_get_stars(store, "ring"), ==, 3);
    llk_store_save(store);
    g_assert_cmpint(llk_store_get_stars(other, "ring"), ==, 0);
    llk_store_commit(store);
    llk_store_save(store);
    g_assert_cmpint(llk_store_get_stars(other, "ring"), ==, 3);
}

static void test_two_keep_all_records(Desk *desk, gconstpointer unused)
{
    /* Both create the database at once. */
    LlkStore *stores[] = {llk_store_new(desk->folder), llk_store_new(desk->folder)};

    for (int i = 0; i < 40; i++) {
        g_autofree char *name = g_strdup_printf("%d", i);
        LlkBest best = {.category.time_limit = i};

        llk_store_add_stars(stores[i % 2], name, 2);
        llk_store_count_win(stores[i % 2], name);
        llk_store_submit_best(stores[i % 2], &best);
    }
    g_object_unref(stores[0]);
    g_object_unref(stores[1]);
    g_assert_cmpint(llk_store_get_totals(desk_open(desk)).wins, ==, 40);
    g_assert_cmpint(count_bests(desk->store), ==, 40);
    g_assert_cmpint(llk_store_get_stars(desk->store, "38") + llk_store_get_stars(desk->store, "39"),
                    ==, 4);
}

/* So that the other instance meets the writes in this order. */
#define SAVED(store, write) ((write), llk_store_save(store))

static void test_two_continue_one_game(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    SAVED(desk->store, add_game(desk_open(desk), "a", log));
    SAVED(desk->store, save_match(desk->store, "a", log));
    SAVED(desk->store, llk_store_count_game(desk->store, "a"));

    LlkStore *other = llk_store_new(desk->folder);
    g_autoptr(LlkLog) other_log = load_game(other, "a");
    SAVED(desk->store, save_match(desk->store, "a", log));
    play_shuffle(other_log);
    SAVED(other, llk_store_append_command(other, "a", other_log));
    SAVED(desk->store, save_match(desk->store, "a", log));
    SAVED(other, save_match(other, "a", other_log));
    assert_stored(other, "a", other_log);
    SAVED(other, save_match(other, "a", other_log));
    g_object_unref(other);

    const LlkGameEntry second = entry_at(desk_open(desk), 1);
    g_assert_cmpint(count_games(desk->store), ==, 2);
    g_assert_true(entry_at(desk->store, 0).is_current && !second.is_current);
    g_assert_true(g_uuid_string_is_valid(second.id));
    assert_stored(desk->store, "a", log);
    assert_stored(desk->store, second.id, other_log);
    SAVED(desk->store, llk_store_count_game(desk->store, second.id));
    g_assert_cmpint(llk_store_get_totals(desk->store).games, ==, 1);
}

static void test_removing_spares_later_moves(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    SAVED(desk->store, add_game(desk_open(desk), "a", log));
    for (int moves_first = 0; moves_first < 2; moves_first++) {
        g_autoptr(LlkStore) other = llk_store_new(desk->folder);

        g_assert_cmpint(count_games(other), ==, 1);
        if (moves_first)
            SAVED(desk->store, save_match(desk->store, "a", log));
        SAVED(other, llk_store_remove_game(other, "a"));
        g_assert_cmpint(count_games(other), ==, moves_first);
        if (!moves_first)
            SAVED(desk->store, save_match(desk->store, "a", log));
        assert_stored(other, "a", log);
    }
}

static void test_two_write_one_journal(Desk *desk, gconstpointer unused)
{
    SAVED(desk->store, llk_store_append_to_journal(desk_open(desk), "race", "start"));

    LlkStore *other = llk_store_new(desk->folder);
    SAVED(other, llk_store_append_to_journal(other, "race", "b1"));
    SAVED(desk->store, llk_store_append_to_journal(desk->store, "race", "a1"));
    SAVED(other, llk_store_append_to_journal(other, "race", "b2"));
    assert_journal(desk->store, "race", "start,a1");
    SAVED(desk->store, llk_store_append_to_journal(desk->store, "race", "a2"));
    g_object_unref(other);
    assert_journal(desk_open(desk), "race", "start,a1,a2");
    assert_journal(desk->store, "race~", "start,b1,b2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/store/games", test_games);
    add_desk_test("/store/records", test_records);
    add_desk_test("/store/streak", test_streak);
    add_desk_test("/store/journals", test_journals);
    add_desk_test("/store/things", test_things);
    add_desk_test("/store/transaction", test_transaction);
    add_desk_test("/store/two/keep-all-records", test_two_keep_all_records);
    add_desk_test("/store/two/continue-one-game", test_two_continue_one_game);
    add_desk_test("/store/two/removing-spares-later-moves", test_removing_spares_later_moves);
    add_desk_test("/store/two/write-one-journal", test_two_write_one_journal);
    return g_test_run();
}

/* What each format keeps, and what it refuses. The fixtures have to load in every later release. */
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "core/random.h"
#include "disk.h"
#include "game/preferences.h"
#include "opening.h"
#include "table.h"

static const struct {
    const char *name;
    const LlkFormat *format;
} files[] = {
    {"classic.game", &llk_saved_game_format},   {"journey.game", &llk_saved_game_format},
    {"free-play.game", &llk_saved_game_format}, {"daily.game", &llk_saved_game_format},
    {"file.game", &llk_saved_game_format},      {"records", &llk_records_format},
    {"progress", &llk_progress_format},         {"mode", &llk_current_mode_format},
};

static void assert_same_step(const LlkStep *a, const LlkStep *b)
{
    g_assert_cmpint(a->kind, ==, b->kind);
    g_assert_true(llk_position_equal(&a->position, &b->position));
    g_assert_cmpmem(&a->pair, sizeof a->pair, &b->pair, sizeof b->pair);
    g_assert_true((a->proof == NULL) == (b->proof == NULL));
    if (a->proof != NULL && b->proof != NULL)
        g_assert_cmpmem(a->proof->data, a->proof->len * sizeof(LlkPair), b->proof->data,
                        b->proof->len * sizeof(LlkPair));
}

static void assert_same_score(const LlkScore *a, const LlkScore *b)
{
    g_assert_cmpint(a->earned, ==, b->earned);
    g_assert_cmpint(a->spent, ==, b->spent);
    g_assert_cmpint(a->pairs_paid, ==, b->pairs_paid);
    g_assert_cmpint(a->combo, ==, b->combo);
    g_assert_cmpint(a->best_combo, ==, b->best_combo);
    g_assert_cmpint(a->combo_ends_ms, ==, b->combo_ends_ms);
    g_assert_cmpint(a->assisted, ==, b->assisted);
}

static void assert_same_setup(const LlkSetup *a, const LlkSetup *b)
{
    g_assert_cmpint(a->mode, ==, b->mode);
    g_assert_cmpint(a->time_limit, ==, b->time_limit);
    g_assert_cmpstr(a->name, ==, b->name);
    g_assert_cmpint(a->round, ==, b->round);
    g_assert_cmpint(a->first_types, ==, b->first_types);
    g_assert_cmpint(a->first_time_limit, ==, b->first_time_limit);
    g_assert_cmpstr(a->title, ==, b->title);
}

static void assert_round_trip(const LlkSavedGame *game)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = llk_envelope_seal(&llk_saved_game_format, game);
    g_autoptr(LlkSavedGame) read =
        llk_envelope_open(&llk_saved_game_format, text, strlen(text), &error);

    g_assert_no_error(error);
    assert_same_setup(&read->setup, &game->setup);
    assert_same_score(&read->score, &game->score);
    g_assert_cmpint(read->elapsed_ms, ==, game->elapsed_ms);
    g_assert_cmpint(read->started, ==, game->started);
    g_assert_cmpint(llk_history_index(read->history), ==, llk_history_index(game->history));
    g_assert_cmpint(llk_history_length(read->history), ==, llk_history_length(game->history));
    for (int i = 0; i < llk_history_length(game->history); i++)
        assert_same_step(llk_history_step(read->history, i), llk_history_step(game->history, i));
}

static void test_round_trips(Table *table)
{
    void (*const actions[])(LlkGame *) = {llk_game_undo, llk_game_undo, llk_game_redo,
                                          llk_game_hint, llk_game_shuffle};
    LlkRandom random = {7};

    for (int deal = 0; deal < 2 * LLK_N_SLIDES; deal++) {
        const LlkFreeChoice choice = {5, 7, deal % LLK_N_SHAPES, 16, deal % LLK_N_SLIDES, 30};

        llk_session_play_free(table->session, &choice);
        while (!llk_game_is_finished(table_game(table))) {
            const int roll = llk_random_below(&random, 16);
            g_autoptr(GArray) moves = llk_move_list(table_position(table));

            if (roll < (int)G_N_ELEMENTS(actions))
                actions[roll](table_game(table));
            else
                table_match(table, g_array_index(moves, LlkPair, (guint)roll % moves->len));
            table_wait(table, llk_random_below(&random, 2000));

            const LlkSavedGame game = llk_game_peek(table_game(table));
            assert_round_trip(&game);
        }
    }

    table_play_text(table, "1 2 3\n2 1 3\n");
    table_match(table, (LlkPair){{1, 3}, {2, 3}});
    llk_game_undo(table_game(table));
    g_assert_cmpint(table->events[LLK_EVENT_AUTO_SHUFFLED], >, 0);

    const LlkSavedGame with_shuffle_to_redo = llk_game_peek(table_game(table));
    assert_round_trip(&with_shuffle_to_redo);
}

static void test_titles(Table *table)
{
    const char *const titles[] = {"", " padded ", "a\\n;b=[c] # d", "two\nlines\r", "连连看"};
    LlkSavedGame game = llk_game_peek(table_game(table));

    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
        game.setup.title = (char *)titles[i];
        assert_round_trip(&game);
    }
}

static void install_fixtures(Table *table)
{
    table_close(table);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = fixture_read(files[i].name);

        file_write(table->folder, files[i].name, text, -1);
    }
    table_open(table);
}

static void test_game_fixtures(Table *table)
{
    static const struct {
        LlkSetup setup;
        LlkScore score;
        int elapsed_ms;
        int steps;
        int current;
        int pairs_left;
        LlkSlide slide;
        LlkCell first_cell;
    } expected[] = {
        {{LLK_MODE_CLASSIC, 320, "", 2, 40, 240, NULL},
         {580, 130, 5, 0, 3, 15345, FALSE},
         12345,
         7,
         5,
         52,
         LLK_SLIDE_NONE,
         79},
        {{LLK_MODE_JOURNEY, 60, "ring", 0, 0, 0, NULL},
         {100, 50, 1, 0, 1, 3000, FALSE},
         4000,
         2,
         1,
         11,
         LLK_SLIDE_NONE,
         0},
        {{LLK_MODE_FREE_PLAY, 0, "pillars", 0, 0, 0, NULL},
         {0, 0, 1, 0, 0, 0, TRUE},
         3600001,
         2,
         1,
         12,
         LLK_SLIDE_INWARD,
         49},
        {{LLK_MODE_DAILY, 360, "2026-03-03", 0, 0, 0, NULL},
         {520, 0, 4, 4, 4, 3500, FALSE},
         500,
         5,
         4,
         52,
         LLK_SLIDE_DOWN,
         26},
        {{LLK_MODE_FILE, 60, "", 0, 0, 0, "连连看 <b>%s&\\"},
         {100, 0, 1, 1, 1, 3000, FALSE},
         2000,
         3,
         2,
         2,
         LLK_SLIDE_NONE,
         1},
    };

    install_fixtures(table);
    g_assert_cmpint(table_setup(table)->mode, ==, LLK_MODE_FREE_PLAY);
    for (LlkMode mode = 0; mode < LLK_N_MODES; mode++) {
        llk_session_switch_mode(table->session, mode);

        const LlkSavedGame game = llk_game_peek(table_game(table));
        const LlkPosition *deal = llk_game_get_deal(table_game(table));
        assert_same_setup(&game.setup, &expected[mode].setup);
        assert_same_score(&game.score, &expected[mode].score);
        g_assert_cmpint(game.elapsed_ms, ==, expected[mode].elapsed_ms);
        g_assert_cmpint(llk_history_length(game.history), ==, expected[mode].steps);
        g_assert_cmpint(llk_history_index(game.history), ==, expected[mode].current);
        g_assert_cmpint(table_pairs_left(table), ==, expected[mode].pairs_left);
        g_assert_cmpint(deal->slide, ==, expected[mode].slide);
        g_assert_cmpint(llk_position_get(deal, (LlkSpot){1, 1}), ==, expected[mode].first_cell);
        g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PAUSED);
        table_win(table);
    }
    table_settle(table);
    g_assert_cmpuint(table->problems->len, ==, 0);
}

static void test_result_fixtures(Table *table)
{
    install_fixtures(table);

    const LlkRecords *records = table_records(table);
    g_assert_cmpint(records->games, ==, 10);
    g_assert_cmpint(records->wins, ==, 5);
    g_assert_cmpint(records->best_combo, ==, 56);
    g_assert_cmpint(records->furthest_round, ==, 1);
    g_assert_cmpuint(records->bests->len, ==, 4);

    const LlkBest *bests = (const LlkBest *)records->bests->data;
    const LlkBest classic = {{LLK_MODE_CLASSIC, "", 7, 12, 40, LLK_SLIDE_NONE, 240}, 13090, 61};
    g_assert_cmpmem(&bests[0], sizeof classic, &classic, sizeof classic);
    g_assert_cmpstr(bests[1].category.name, ==, "first-steps");
    g_assert_cmpint(bests[2].category.slide, ==, LLK_SLIDE_INWARD);

    g_assert_cmpint(llk_ledger_get_stars(table_ledger(table), llk_levels_find("first-steps")), ==,
                    3);
    g_assert_cmpint(llk_ledger_get_stars(table_ledger(table), llk_levels_find("garden")), ==, 1);
    g_assert_cmpint(llk_ledger_get_streak(table_ledger(table)), ==, 2);
}

static void test_settings_fixture(Table *table)
{
    g_autofree char *text = fixture_read("settings.ini");
    g_autofree char *path = g_build_filename(table->folder, "settings.ini", NULL);
    g_autoptr(GSettingsSchema) schema = NULL;
    g_autoptr(GKeyFile) file = g_key_file_new();
    const char *group = "org/lianliankan/Lianliankan";

    file_write(table->folder, "settings.ini", text, -1);
    g_object_get(table->settings, "settings-schema", &schema, NULL);
    g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
    g_autoptr(GSettings) settings = g_settings_new_full(schema, backend, NULL);

    g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
    g_auto(GStrv) keys = g_key_file_get_keys(file, group, NULL, NULL);
    g_assert_cmpuint(g_strv_length(keys), ==, 16);
    for (int i = 0; keys[i] != NULL; i++) {
        g_autoptr(GVariant) value = g_settings_get_value(settings, keys[i]);
        g_autofree char *loaded = g_variant_print(value, FALSE);
        g_autofree char *stored = g_key_file_get_value(file, group, keys[i], NULL);

        g_assert_cmpstr(loaded, ==, stored);
    }
}

static void test_cut_or_changed(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = fixture_read(files[i].name);
        const gsize length = strlen(text);

        for (gsize at = 0; at < length; at++) {
            g_autoptr(GError) error = NULL;

            g_assert_null(llk_envelope_open(files[i].format, text, at, &error));
            g_assert_nonnull(error);
            g_assert_false(g_error_matches(error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_NEWER));
            /* The readers stand it too, should the checksum happen to fit. */
            open_checked(files[i].format, text, at);

            text[at] ^= 1;
            g_assert_null(llk_envelope_open(files[i].format, text, length, NULL));
            text[at] ^= 1;
        }
    }
}

static gboolean opens_changed(const char *name, const char *before, const char *after)
{
    g_autofree char *fixture = fixture_read(name);
    g_autoptr(GString) text = g_string_new(fixture);
    gsize i = 0;

    while (!g_str_equal(files[i].name, name))
        i++;
    g_assert_cmpuint(g_string_replace(text, before, after, 1), ==, 1);
    return open_checked(files[i].format, text->str, text->len);
}

static void test_nonsense_under_right_checksum(void)
{
    static const char *const changes[][3] = {
        {"file.game", "Format=game", "Format=records"},
        {"file.game", "Version=1", "Version=0"},
        {"file.game", "Mode=file", "Mode=daily"},
        {"file.game", "ElapsedMs=2000", "ElapsedMs=-1"},
        {"file.game", "Rows=2", "Rows=41"},
        {"file.game", "Steps=3", "Steps=2000000000"},
        {"file.game", "Current=2", "Current=3"},
        {"file.game", "Cells=1;2;3;2;1;3;", "Cells=1;1;3;2;1;3;"},
        {"file.game", "Cells=1;2;3;2;1;3;", "Cells=1;2;259;2;1;259;"},
        {"file.game", "Pair=1;3;2;3;", "Pair=1;1;2;2;"},
        {"file.game", "Pair=1;3;2;3;", "Pair=1;3;2;-2147483648;"},
        {"file.game", "Cells=1;2;0;1;2;0;", "Cells=1;5;0;1;5;0;"},
        {"file.game", "Proof=2;1;1;1;1;2;2;2;", "Proof=2;1;1;1;"},
        {"file.game", "Kind=auto-shuffle", "Kind=deal"},
        /* Found by fuzzing: two bad escapes in one value. */
        {"file.game", "Format=game", "Format=\\q\\"},
        {"file.game", "Name=", "Name=\\q\\"},
        {"file.game", "Title=", "Title=\\q\\q"},
        {"file.game", "Pair=1;3;2;3;", "Pair=\\q\\"},
        {"classic.game", "Round=2", "Round=0"},
        {"records", "Wins=5", "Wins=many"},
        {"records", "Slide=inward", "Slide=sideways"},
        {"progress", "garden=1", "garden=4"},
        {"progress", "2026-03-01", "2026-02-30"},
        {"mode", "free-play", "arcade"},
    };

    g_assert_true(opens_changed("file.game", "ElapsedMs=2000", "ElapsedMs=2001"));
    g_assert_true(opens_changed("progress", "garden=1", "a-later-level=1"));
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
        if (opens_changed(changes[i][0], changes[i][1], changes[i][2]))
            g_test_fail_printf("%s opens with %s", changes[i][0], changes[i][2]);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/formats/round-trips", test_round_trips);
    table_add("/formats/titles", test_titles);
    table_add("/fixtures/games", test_game_fixtures);
    table_add("/fixtures/records-and-progress", test_result_fixtures);
    table_add("/fixtures/settings", test_settings_fixture);
    g_test_add_func("/formats/cut-or-changed", test_cut_or_changed);
    g_test_add_func("/formats/nonsense-under-right-checksum", test_nonsense_under_right_checksum);
    return g_test_run();
}

/* Races on word lists and on the player's own boards. */

#include "game/editor/own-boards.h"
#include "game/preferences.h"
#include "game/race/local-race.h"
#include "game/race/options.h"
#include "game/race/race-results.h"
#include "game/words/bookmark.h"
#include "game/words/word-lists.h"
#include "store/player/removed.h"
#include "track.h"

#define LIST_PAIRS 30
#define BOARD "board"

typedef struct {
    GSettings *settings;
    LlkStore *store;
    LlkLocalRace *races;
    char *folder;
    char *list;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < LIST_PAIRS; i++)
        g_string_append_printf(text, "<b>word%d %%s,词%d\n", i, i);

    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text->str, NULL);

    f->settings = llk_preferences_new();
    f->folder = g_dir_make_tmp("llk-race-XXXXXX", NULL);
    f->store = llk_store_new(f->folder);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 16);
    f->list = llk_word_lists_add(f->store, file, "Unit 3");
    g_settings_set_string(f->settings, "race-thing", f->list);
    g_settings_set_enum(f->settings, "race-strength", LLK_STRENGTH_ORDINARY);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    g_assert_finalize_object(f->races);
    llk_store_flush(f->store);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_object_unref(f->store);
    g_settings_reset(f->settings, "race-items");
    g_object_unref(f->settings);
    track_remove_folder(f->folder);
    g_free(f->folder);
    g_free(f->list);
}

static LlkRace *get_race(const Fixture *f)
{
    return llk_local_race_get_race(f->races);
}

static const LlkRaceSetup *start(const Fixture *f)
{
    llk_local_race_deal(f->races, FALSE);
    return llk_race_get_setup(get_race(f));
}

static void wait_ms(const Fixture *f, int ms)
{
    track_run_until(llk_local_race_get_driver(f->races), llk_race_get_time_ms(get_race(f)) + ms);
}

static void save_board(const Fixture *f, int rows, int columns)
{
    LlkPosition layout;

    llk_position_init(&layout, rows, columns, LLK_SLIDE_DOWN, LLK_CELL_UNDEALT);

    const LlkDesign design = llk_design_from(&layout, 3, LLK_TIME_UNSET);

    llk_own_board_save(f->store, BOARD, &design, "Slab");
}

static void test_rematches_go_through_the_list(Fixture *f, gconstpointer data)
{
    static const guint seen_after[] = {12, 24, LIST_PAIRS};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(LlkWords) last = llk_words_new();

    for (gsize race = 0; race < 6; race++) {
        LlkWords *words = llk_words_parse(start(f)->words, LLK_WORDS_MAX_ON_BOARD);

        g_assert_cmpint(llk_words_count(words), ==, 12);
        for (int i = 0; i < 12; i++) {
            g_hash_table_add(seen, g_strdup(llk_words_get(words, i)->sides[LLK_SIDE_WORD]));
            if (race == 3)
                g_assert_cmpint(llk_words_find(last, llk_words_get(words, i)), <, 0);
        }
        g_assert_cmpuint(g_hash_table_size(seen), ==, seen_after[MIN(race, 2)]);
        wait_ms(f, LLK_COUNTDOWN_MS);
        track_click_a_pair(get_race(f));
        llk_words_free(last);
        last = words;
    }

    g_auto(LlkBookmark) place = llk_bookmark_load(f->store, f->list);

    g_assert_cmpint(llk_bookmark_count(&place, LLK_WORD_NEW), ==, LIST_PAIRS);
}

static void test_a_turn_counts_from_the_first_match(Fixture *f, gconstpointer data)
{
    LlkRaceThing in_rooms = {.turns = LLK_TURNS_IN_ROOMS};

    start(f);
    wait_ms(f, 30000);
    g_assert_true(g_str_has_prefix(start(f)->words, "<b>word0 "));

    g_assert_finalize_object(f->races);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 16);
    g_assert_true(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    llk_local_race_set_paused(f->races, FALSE);
    wait_ms(f, LLK_COUNTDOWN_MS);
    track_click_a_pair(get_race(f));
    g_assert_true(g_str_has_prefix(start(f)->words, "<b>word12 "));

    g_strlcpy(in_rooms.id, f->list, sizeof in_rooms.id);

    g_autoptr(LlkRacePlan) plan = llk_race_thing_plan_next(&in_rooms, f->store);

    g_assert_true(g_str_has_prefix(plan->words, "<b>word0 "));
}

static void test_every_seat_has_the_words_after_a_restart(Fixture *f, gconstpointer data)
{
    g_autofree char *words = g_strdup(start(f)->words);
    g_autofree char *title = llk_word_lists_dup_title(f->store, f->list);

    g_assert_true(g_str_has_prefix(words, "<b>word0 %s\t词0\n"));
    g_free(llk_store_remove_thing(f->store, f->list));
    g_assert_finalize_object(f->races);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 16);
    g_assert_true(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    for (int seat = 0; seat < llk_race_count_seats(get_race(f)); seat++) {
        LlkGame *game = llk_racer_get_game(llk_race_get_racer(get_race(f), seat));

        g_assert_cmpstr(llk_game_get_setup(game)->words, ==, words);
    }
    g_assert_cmpstr(llk_race_get_setup(get_race(f))->list.title, ==, title);
    g_assert_null(start(f)->words);
    g_assert_cmpint(llk_position_count_tiles(&start(f)->deal), >=, 60);
}

static void assert_whole_pairs(LlkRace *race, const LlkEntry *entry)
{
    const LlkPosition *position =
        llk_game_get_position(llk_racer_get_game(llk_race_get_racer(race, entry->seat)));

    g_assert_cmpint(llk_position_count_tiles(position), ==,
                    2L * llk_position_count_types(position));
}

static void test_rivals_read_and_items_keep_pairs_whole(Fixture *f, gconstpointer data)
{
    for (int race = 0; race < 25; race++) {
        const LlkRaceSetup *setup = start(f);

        g_assert_cmpint(setup->seats[1].pace, >, 140);
        g_assert_true(llk_race_setup_has_items(setup));
        for (int type = 1; type <= LLK_N_TYPES; type++)
            g_assert_cmpint(setup->marks.of_type[type], !=, LLK_ITEM_OBSTACLE);
        g_signal_connect(get_race(f), "entry", G_CALLBACK(assert_whole_pairs), NULL);
        wait_ms(f, 300000);
        g_assert_cmpint(llk_racer_get_finish_ms(llk_race_get_racer_in_place(get_race(f), 1)), >,
                        12L * 1500);
    }
}

static void test_the_pace_on_words_is_kept_apart(Fixture *f, gconstpointer data)
{
    g_settings_set_boolean(f->settings, "race-items", FALSE);
    g_settings_set_enum(f->settings, "race-strength", LLK_STRENGTH_MATCHED);

    const int first = start(f)->seats[1].pace;

    wait_ms(f, LLK_COUNTDOWN_MS);
    for (int i = 0; i < 12; i++) {
        wait_ms(f, 20000);
        track_click_a_pair(get_race(f));
    }
    wait_ms(f, 0);
    g_assert_cmpint(start(f)->seats[1].pace, >, first * 3 / 2);
    g_assert_cmpint(llk_race_results_get_pace(f->store).races, ==, 0);
}

static void test_a_board_is_raced_while_it_is_finished(Fixture *f, gconstpointer data)
{
    g_autoptr(GError) error = NULL;
    LlkRaceThing thing = {.id = BOARD};

    save_board(f, 3, 4);
    g_settings_set_string(f->settings, "race-thing", BOARD);

    const LlkRaceSetup *setup = start(f);
    g_autoptr(GArray) with = llk_race_things_list(f->store);

    g_assert_null(setup->words);
    g_assert_cmpint(llk_position_count_tiles(&setup->deal), ==, 12);
    g_assert_cmpint(llk_position_count_types(&setup->deal), ==, 3);
    g_assert_cmpint(setup->deal.slide, ==, LLK_SLIDE_DOWN);
    g_assert_cmpstr(g_array_index(with, LlkRaceThing, 0).title, ==, "Unit 3");
    g_assert_cmpstr(g_array_index(with, LlkRaceThing, 1).title, ==, "Slab");
    g_assert_cmpstr(g_array_index(with, LlkRaceThing, with->len - 1).id, ==, "times-tables");

    save_board(f, 3, 3);

    g_autoptr(GArray) without = llk_race_things_list(f->store);

    g_assert_cmpuint(without->len, ==, with->len - 1);
    g_assert_false(llk_race_thing_look_up(&thing, f->store, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
    g_assert_cmpint(llk_position_count_tiles(&start(f)->deal), >=, 60);
}

static void test_a_board_keeps_its_traits_but_firecrackers(Fixture *f, gconstpointer data)
{
    LlkPosition layout;

    llk_position_init(&layout, 4, 4, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    llk_position_set_trait(&layout, (LlkSpot){1, 1}, LLK_TRAIT_FIRECRACKER);
    llk_position_set_trait(&layout, (LlkSpot){2, 2}, LLK_TRAIT_ICE);

    const LlkDesign design = llk_design_from(&layout, 3, LLK_TIME_UNSET);

    llk_own_board_save(f->store, BOARD, &design, "Slab");
    g_settings_set_string(f->settings, "race-thing", BOARD);

    const LlkPosition *deal = &start(f)->deal;

    g_assert_cmpint(llk_position_get_trait(deal, (LlkSpot){2, 2}), ==, LLK_TRAIT_ICE);
    g_assert_cmpint(llk_position_count_trait(deal, LLK_TRAIT_FIRECRACKER), ==, 0);
}

static gboolean accepts(const LlkRaceSetup *setup, const char *words, gsize length)
{
    g_autofree char *plain = llk_race_setup_format(setup);
    g_autofree char *packed = g_base64_encode((const guchar *)words, length);
    g_autofree char *field = g_strconcat(" words,", packed, " person", NULL);
    g_autoptr(GString) text = g_string_new(plain);

    g_string_replace(text, " person", field, 1);

    g_autoptr(LlkRaceSetup) parsed = llk_race_setup_parse(text->str);

    return parsed != NULL;
}

#define SEVEN "a\t1\nb\t2\nc\t3\nd\t4\ne\t5\nf\t6\ng\t7\n"
#define ACCEPTS(setup, words) accepts(setup, words, sizeof(words) - 1)

static void test_words_from_outside_are_checked(void)
{
    g_autoptr(LlkRaceSetup) row = track_new_row(LLK_MAX_SEATS, (LlkItem[]){LLK_ITEM_NONE});

    g_assert_true(ACCEPTS(row, SEVEN "h\t8\n"));
    g_assert_false(ACCEPTS(row, ""));
    g_assert_false(ACCEPTS(row, SEVEN));
    g_assert_false(ACCEPTS(row, SEVEN "h\t8\ni\t9\n"));
    g_assert_false(ACCEPTS(row, SEVEN "h\t8\n\0more"));
    g_assert_false(ACCEPTS(row, SEVEN "h\xff\t8\n"));
    g_assert_false(ACCEPTS(row, SEVEN "h\033\t8\n"));
    g_assert_false(ACCEPTS(row, SEVEN "h\t8\t106\n"));

    row->marks.of_type[1] = LLK_ITEM_OBSTACLE;
    g_assert_false(ACCEPTS(row, SEVEN "h\t8\n"));
    row->marks.of_type[1] = LLK_ITEM_NONE;
    row->deal.cells[1][15] = row->deal.cells[1][16] = 1;
    g_assert_false(ACCEPTS(row, SEVEN));
    g_assert_false(ACCEPTS(row, SEVEN "h\t8\n"));
}

static void test_titles_are_one_short_line(void)
{
    g_autofree char *endless = g_strnfill(1000, 'a');
    LlkRaceThing thing = {0};

    llk_race_thing_set_title(&thing, "<b>%s\n\xff");
    g_assert_cmpstr(thing.title, ==, "<b>%s \uFFFD");
    llk_race_thing_set_title(&thing, endless);
    g_assert_cmpint(g_utf8_strlen(thing.title, -1), ==, LLK_MAX_RACE_TITLE_CHARS);
    g_assert_true(g_str_has_suffix(thing.title, "a…"));
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    add("/race/things/rematches-go-through-the-list", test_rematches_go_through_the_list);
    add("/race/things/a-turn-counts-from-the-first-match", test_a_turn_counts_from_the_first_match);
    add("/race/things/every-seat-has-the-words-after-a-restart",
        test_every_seat_has_the_words_after_a_restart);
    add("/race/things/rivals-read-and-items-keep-pairs-whole",
        test_rivals_read_and_items_keep_pairs_whole);
    add("/race/things/the-pace-on-words-is-kept-apart", test_the_pace_on_words_is_kept_apart);
    add("/race/things/a-board-is-raced-while-it-is-finished",
        test_a_board_is_raced_while_it_is_finished);
    add("/race/things/a-board-keeps-its-traits-but-firecrackers",
        test_a_board_keeps_its_traits_but_firecrackers);
    g_test_add_func("/race/things/words-from-outside-are-checked",
                    test_words_from_outside_are_checked);
    g_test_add_func("/race/things/titles-are-one-short-line", test_titles_are_one_short_line);
    return g_test_run();
}

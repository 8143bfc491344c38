/* Dealing a race, and the text of its setup and entries. */

#include "game/race/dealer.h"
#include "track.h"

/* Stored races and the network depend on this form. */
static const char released[] =
    "race-1 1 4 none AQECAg== AQEBAgEDAQQ= "
    "BQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
    " 7 quick person,3,2000,0,5bCP5piO computer,1,0,70,";

static void test_released_text(void)
{
    g_autoptr(LlkRaceSetup) setup = llk_race_setup_parse(released);

    g_assert_nonnull(setup);
    g_assert_cmpstr(setup->seats[0].name, ==, "小明");
    g_assert_cmpint(setup->marks.of_type[1], ==, LLK_ITEM_MIRROR);
    g_assert_cmpint(llk_race_setup_start_ms(setup, 1), ==, 2000);

    g_autofree char *text = llk_race_setup_format(setup);
    g_assert_cmpstr(text, ==, released);
}

static void test_bad_setups(void)
{
    const char *const changes[][2] = {
        {"race-1", "race-2"},
        {" 1 4 ", " 1 5 "},
        {"none", "sideways"},
        {"AQECAg==", "AQIBAw=="},
        {"AQEBAgEDAQQ=", "AQEBAg=="},
        {"AQEBAgEDAQQ=", "AQEBAwECAQQ="},
        {" BQAA", " CAAA"},
        {"quick", "slow"},
        {"person,3", "person,106"},
        {"person", "robot"},
        {",2000,", ",-1,"},
        {"5bCP5piO", "5b!"},
        {" person,3,2000,0,5bCP5piO computer,1,0,70,", ""},
        {"70,", "70, "},
    };
    g_autoptr(GString) crowd = g_string_new(released);

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) text = g_string_new(released);

        g_assert_cmpuint(g_string_replace(text, changes[i][0], changes[i][1], 1), ==, 1);
        g_assert_null(llk_race_setup_parse(text->str));
    }
    for (int seats = 2; seats <= LLK_MAX_SEATS; seats++)
        g_string_append(crowd, " person,1,0,0,");
    g_assert_null(llk_race_setup_parse(crowd->str));
}

static void test_largest_setup(void)
{
    const LlkRaceOptions options = {
        .items = TRUE, .is_custom = TRUE, .board = {LLK_MAX_SIDE, LLK_MAX_SIDE, .types = 2}};
    g_autoptr(LlkRaceSetup) setup = llk_race_dealer_deal(&options, G_MAXUINT64, NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    LlkSeat seat = {.head_start_ms = G_MAXINT};

    for (int i = 0; i < 2 * LLK_MAX_NAME_CHARS; i++)
        g_string_append(name, "🐼");
    llk_seat_set_name(&seat, name->str);
    g_assert_cmpint(g_utf8_strlen(seat.name, -1), ==, LLK_MAX_NAME_CHARS);
    while (llk_race_setup_add_seat(setup, &seat) != LLK_NO_SEAT)
        continue;

    g_autofree char *text = llk_race_setup_format(setup);
    g_autoptr(LlkRaceSetup) parsed = llk_race_setup_parse(text);

    g_assert_nonnull(parsed);
    g_assert_cmpint(parsed->n_seats, ==, LLK_MAX_SEATS);
}

static void test_names(void)
{
    LlkSeat seat = {0};

    llk_seat_set_name(&seat, " \t<b>A\nB%s\xff \r");
    g_assert_cmpstr(seat.name, ==, "<b>A B%s\xef\xbf\xbd");
}

static void test_entries(void)
{
    const char *const good[] = {"2 play 5200 match 1,1 2,4",
                                "0 play 1 use compass 3 1,1 1,2",
                                "0 play 1 use shield 0",
                                "0 play 1 use bomb 0 1,1 1,2",
                                "0 play 1 use shuffle 0 AQE=",
                                "0 play 1 use mirror 0 39",
                                "0 play 1 hit obstacle AQE=",
                                "0 play 1 hit blindfold",
                                "0 play 1 block mirror",
                                "39 attack 7600",
                                "2 miss",
                                "1 finish",
                                "0 retire 31"};
    const char *const bad[] = {"",
                               "0",
                               "40 finish",
                               "-1 finish",
                               "0 win",
                               "0 finish 1",
                               "0 attack",
                               "0 attack -1",
                               "0 retire x",
                               "0 play",
                               "0 play 1 use",
                               "0 play 1 use none 0",
                               "0 play 1 use shield 4",
                               "0 play 1 use mirror 0",
                               "0 play 1 hit mirror",
                               "0 play 1 hit blindfold AQE=",
                               "0 play 1 use shuffle 0 AQE= x y"};
    LlkEntry refused;

    for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
        g_auto(LlkEntry) entry = {0};

        g_assert_true(llk_entry_parse(good[i], &entry));

        g_autofree char *text = llk_entry_format(&entry);
        g_assert_cmpstr(text, ==, good[i]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(llk_entry_parse(bad[i], &refused));
}

static void test_default_boards(void)
{
    g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint64 seed = 0; seed < 100; seed++) {
        g_autoptr(LlkRaceSetup) setup =
            llk_race_dealer_deal(&(LlkRaceOptions){.items = TRUE}, seed, NULL);
        const LlkPosition *deal = &setup->deal;
        const int tiles = llk_position_count_tiles(deal);

        g_assert_true(tiles >= 60 && tiles <= 110 && deal->rows <= 10 && deal->columns <= 15);
        g_assert_cmpint(llk_position_count(deal, LLK_CELL_STONE), ==, 0);
        g_assert_cmpint(deal->slide, ==, LLK_SLIDE_NONE);
        g_assert_true(llk_race_setup_has_items(setup));

        GString *shape = g_string_new(NULL);

        for (int row = 1; row <= deal->rows; row++) {
            for (int column = 1; column <= deal->columns; column++)
                g_string_append_c(shape, deal->cells[row][column] != LLK_CELL_EMPTY ? '#' : '.');
            g_string_append_c(shape, '\n');
        }
        g_hash_table_add(shapes, g_string_free(shape, FALSE));

        llk_race_setup_add_seat(setup, &(LlkSeat){.picture = 2});
        llk_race_setup_add_rivals(setup, 5, LLK_STRENGTH_MATCHED, 100);
        g_assert_cmpint(setup->seats[1].picture, ==, 1);
        for (int a = 0; a < setup->n_seats; a++)
            for (int b = 0; b < a; b++)
                g_assert_cmpint(setup->seats[a].picture, !=, setup->seats[b].picture);
    }
    g_assert_cmpuint(g_hash_table_size(shapes), >=, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/setup/released-text", test_released_text);
    g_test_add_func("/setup/bad", test_bad_setups);
    g_test_add_func("/setup/largest", test_largest_setup);
    g_test_add_func("/setup/names", test_names);
    g_test_add_func("/setup/entries", test_entries);
    g_test_add_func("/setup/default-boards", test_default_boards);
    return g_test_run();
}

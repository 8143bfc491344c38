/* A slow link costs a page no tap and no place. */
#include "core/move.h"
#include "core/sprinkle.h"
#include "page.h"

static void tap_row(Page *page)
{
    for (int column = 1; column <= 6; column++)
        page_tap(page, 1, column);
}

static void test_earlier_but_heard_later(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    wire_set_offline(party->wire, 1, TRUE);

    const gint64 cleared_ms = page_time(page);

    tap_row(page);
    pages_wait(party, 300);
    party_finish(party, 0);
    pages_wait(party, 2000);
    g_assert_false(llk_racer_is_done(party_racer(party, 0, 0)));
    wire_set_offline(party->wire, 1, FALSE);
    pages_wait(party, 300);
    g_assert_cmpint(llk_racer_get_finish_ms(page_racer(page)), ==, cleared_ms);
    g_assert_cmpint(llk_racer_get_place(page_racer(page)), ==, 1);
    g_assert_cmpint(llk_racer_get_place(party_racer(party, 0, 0)), ==, 2);
}

/* How long the host's place stays open after it has cleared its board. */
static int wait_for_place(Party *party)
{
    int waited = 0;

    party_finish(party, 0);
    for (; !llk_racer_is_done(party_racer(party, 0, 0)) && waited < 60000; waited += 50)
        pages_wait(party, 50);
    return waited;
}

static void test_places_wait_briefly(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    g_assert_cmpint(wait_for_place(party), <=, 200);

    pages_start(party, bot_row());
    page->frozen = TRUE;
    g_assert_cmpfloat_with_epsilon(wait_for_place(party), LLK_MAX_LAG_MS, 1000);

    page->frozen = FALSE;
    page_dial(page, "");
    page->resting = TRUE;
    pages_start(party, bot_row());
    page->frozen = TRUE;
    g_assert_cmpint(wait_for_place(party), <=, LLK_TICK_MS);
}

static void test_taps_that_cross_a_pause_count(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    page_tap(page, 1, 1);
    page_tap(page, 1, 2);
    llk_host_room_set_paused(party->host, TRUE);

    const gint64 time_ms = llk_race_get_time_ms(llk_room_get_race(party->rooms[0]));

    pages_wait(party, 30000);
    g_assert_true(page_is_paused(page));
    g_assert_cmpint(page_time(page), ==, time_ms);
    /* As a page might whose sign has been taken away. */
    page_tap(page, 1, 3);
    page_tap(page, 1, 4);
    pages_wait(party, 500);
    g_assert_true(page_is_confirmed(page));
    g_assert_cmpint(llk_racer_get_pairs_left(page_racer(page)), ==, 2);
    llk_host_room_set_paused(party->host, FALSE);
    pages_wait(party, 1000);
    g_assert_false(page_is_paused(page));
    g_assert_cmpfloat_with_epsilon(page_time(page), time_ms + 1000, 150);
}

static void test_a_pause_that_was_never_sent_sets_the_clock(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    llk_host_room_set_paused(party->host, TRUE);
    wire_advance(party->wire, 3000);
    llk_host_room_set_paused(party->host, FALSE);
    pages_wait(party, 500);
    g_assert_false(page_has_heard(page, "'paused'"));
    g_assert_cmpfloat_with_epsilon(page_time(page),
                                   llk_race_get_time_ms(llk_room_get_race(party->rooms[0])), 150);
}

static void test_false_times(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    g_autoptr(LlkRaceSetup) board = bot_row();

    llk_host_room_start_with(party->host, board);
    pages_wait(party, 500);
    page->clock_offset += 60000;
    tap_row(page);
    pages_wait(party, 5000);
    g_assert_cmpint(llk_racer_get_pairs_left(page_racer(page)), ==, 3);
    page->clock_offset -= 90000;
    tap_row(page);
    pages_wait(party, 200);
    g_assert_cmpint(llk_racer_get_finish_ms(page_racer(page)), >=, 1000);
}

static Page *attack_page(Party *party, LlkItem item)
{
    Page *page = page_join(party, 1, "en");
    LlkRaceSetup *board = bot_row();
    LlkGame *game;

    board->marks.of_type[1] = item;
    pages_start(party, board);
    game = llk_racer_get_game(party_racer(party, 0, 0));
    llk_game_choose(game, (LlkSpot){1, 1});
    llk_game_choose(game, (LlkSpot){1, 2});
    g_assert_true(llk_race_driver_use(llk_room_get_driver(party->rooms[0]), 0));
    return page;
}

static void test_taps_cross_an_attack(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = attack_page(party, LLK_ITEM_MIRROR);

    pages_wait(party, 1400);
    wire_set_offline(party->wire, 1, TRUE);
    page_tap(page, 1, 5);
    page_tap(page, 1, 6);
    pages_wait(party, 2000);
    g_assert_false(page_can_tap(page));
    wire_set_offline(party->wire, 1, FALSE);
    pages_wait(party, 600);
    g_assert_cmpint(llk_racer_get_pairs_left(page_racer(page)), ==, 2);
    g_assert_cmpstr(page_tile_text(page, 1, 6, "picture"), ==, "tiles/panda.svg");
    g_assert_true(page_can_tap(page));
}

static void test_dodging(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = attack_page(party, LLK_ITEM_BLINDFOLD);

    page->dodges = TRUE;
    pages_wait(party, 13000);
    g_assert_true(page_can_tap(page));
    pages_wait(party, 1500);
    g_assert_true(llk_racer_is_blindfolded(page_racer(page)));
    g_assert_false(page_can_tap(page));
}

/* The board as the player sees it. A clouded tile only blocks. */
static LlkPosition see(const Page *page, const LlkPosition *deal)
{
    LlkPosition seen;

    llk_position_init(&seen, deal->rows, deal->columns, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int i = 0; i < llk_position_size(deal); i++) {
        const LlkSpot spot = llk_position_spot(deal, i);
        JsonObject *tile = page_tile_at(page, spot.row, spot.column);

        if (tile != NULL)
            llk_position_set(&seen, spot, LLK_CELL_STONE);
        if (tile != NULL && json_object_has_member(tile, "picture") &&
            g_strcmp0(page_tile_text(page, spot.row, spot.column, "trait"), "ice") != 0 &&
            g_strcmp0(page_tile_text(page, spot.row, spot.column, "trait"), "padlock") != 0)
            llk_position_set(&seen, spot,
                             1 + g_str_hash(json_object_get_string_member(tile, "picture")) % 103);
    }
    return seen;
}

typedef struct {
    Page *page;
    int matches_sent;
} Thumb;

static void use_an_item(Page *page, LlkRandom *random)
{
    const int slot = llk_random_below(random, LLK_TRAY_SIZE);
    JsonNode *node =
        json_array_get_element(json_object_get_array_member(page->parts, "tray"), (guint)slot);

    if (!JSON_NODE_HOLDS_OBJECT(node))
        return;
    page_act(page, "'do':'use','slot':%d", slot);
    page->hidden_until_act = page->acts->len;
}

/* Taps every pair that is open, without waiting for an answer in between. Where tiles slide, a
 * second pair's way may be gone by then, so it takes one. */
static void play_quickly(Thumb *thumb, const LlkPosition *deal, LlkRandom *random)
{
    Page *page = thumb->page;

    if (!page_can_tap(page) || !page_is_confirmed(page) || g_hash_table_size(page->tiles) == 0)
        return;

    LlkPosition seen = see(page, deal);
    g_autoptr(GArray) pairs = llk_move_list(&seen);
    int left = deal->slide == LLK_SLIDE_NONE ? 3 : 1;

    for (guint i = 0; i < pairs->len && left > 0; i++) {
        const LlkPair pair = g_array_index(pairs, LlkPair, i);

        if (g_strcmp0(page_tile_text(page, pair.first.row, pair.first.column, "picture"),
                      page_tile_text(page, pair.second.row, pair.second.column, "picture")) != 0 ||
            llk_move_play(&seen, pair, NULL) != LLK_MOVE_LEGAL)
            continue;
        page_tap(page, pair.first.row, pair.first.column);
        page_tap(page, pair.second.row, pair.second.column);
        thumb->matches_sent++;
        left--;
    }
    use_an_item(page, random);
}

static int count_commands(LlkRacer *racer, LlkCommandKind kind)
{
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(racer));
    int count = 0;

    for (int i = 0; i < llk_log_length(log); i++)
        count += llk_log_command(log, i)->kind == kind;
    return count;
}

static void test_no_tap_is_lost(void)
{
    int hits = 0;

    for (guint64 seed = 1; seed <= (guint64)2 * LLK_N_SLIDES; seed++) {
        g_autoptr(Party) party = pages_party_new(seed, 1);
        LlkRandom random = {seed};
        LlkRaceSetup *board = bot_board(seed, 6, 10, seed % 2 ? seed / 2 : LLK_SLIDE_NONE, TRUE);
        Thumb thumbs[] = {{.page = page_join(party, 2, "en")},
                          {.page = page_join(party, 3, "zh_CN")}};

        if (seed % 3 == 0)
            llk_sprinkle(&board->deal, board->proof, FALSE, &random);

        const LlkPosition deal = board->deal;

        wire_set_max_delay(party->wire, 400);
        llk_host_room_set_sitting_out(party->host, TRUE);
        pages_start(party, board);
        for (int step = 0; step < 2000 && llk_room_has_race_on(party->rooms[0]); step++) {
            for (gsize i = 0; i < G_N_ELEMENTS(thumbs); i++)
                play_quickly(&thumbs[i], &deal, &random);
            if (step % 5 == 0 && !bot_use_item(party->rooms[1], &random))
                bot_match(party->rooms[1], &random);
            pages_wait(party, 100);
        }
        pages_wait(party, 1000);
        g_assert_false(llk_room_has_race_on(party->rooms[0]));
        party_assert_agrees(party, 1);
        for (gsize i = 0; i < G_N_ELEMENTS(thumbs); i++) {
            LlkRacer *racer = page_racer(thumbs[i].page);

            g_assert_cmpint(llk_racer_get_state(racer), ==, LLK_RACER_FINISHED);
            g_assert_cmpint(count_commands(racer, LLK_COMMAND_MATCH), ==, thumbs[i].matches_sent);
            page_assert_agrees(thumbs[i].page);
            hits += count_commands(racer, LLK_COMMAND_HIT);
        }
    }
    g_assert_cmpint(hits, >, 20);
}

static void test_taps_follow_their_tiles(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    LlkRaceSetup *board = bot_row();

    board->deal.slide = LLK_SLIDE_LEFT;
    board->marks.of_type[1] = LLK_ITEM_BOMB;
    for (guint i = 0; i < board->proof->len; i++)
        g_array_index(board->proof, LlkPair, i) = (LlkPair){{1, 1}, {1, 2}};
    pages_start(party, board);
    page_tap(page, 1, 1);
    page_tap(page, 1, 2);
    page_tap(page, 1, 3);
    page_act(page, "'do':'use','slot':0");
    page_tap(page, 1, 5);
    pages_wait(party, 200);
    g_assert_true(page_has_heard(page, "{'type':'match','tiles':[3,4],'line':[]"));
    g_assert_cmpint(json_object_get_int_member(page_part(page, "seat"), "selected"), ==, 5);
    g_assert_cmpint(json_object_get_int_member(page_tile_at(page, 1, 1), "id"), ==, 5);
}

int main(int argc, char **argv)
{
    pages_init(&argc, &argv);
    g_test_add_func("/fairness/earlier-but-heard-later", test_earlier_but_heard_later);
    g_test_add_func("/fairness/places-wait-briefly", test_places_wait_briefly);
    g_test_add_func("/fairness/taps-that-cross-a-pause-count", test_taps_that_cross_a_pause_count);
    g_test_add_func("/fairness/a-pause-that-was-never-sent",
                    test_a_pause_that_was_never_sent_sets_the_clock);
    g_test_add_func("/fairness/false-times", test_false_times);
    g_test_add_func("/fairness/taps-cross-an-attack", test_taps_cross_an_attack);
    g_test_add_func("/fairness/dodging", test_dodging);
    g_test_add_func("/fairness/taps-follow-their-tiles", test_taps_follow_their_tiles);
    g_test_add_func("/fairness/no-tap-is-lost", test_no_tap_is_lost);
    return g_test_run();
}

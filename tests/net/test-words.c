/* A class races on its teacher's word list. */
#include "core/move.h"
#include "core/player.h"
#include "game/words/word-lists.h"
#include "game/words/word-sides.h"
#include "party.h"
#include "store/player/removed.h"

#define TITLE "<b>Week 3</b> %s \"猫\""

/* Hosts on a list of 24 pairs, whose sides are as long as they may be. */
static char *host_list(Party *party, LlkStore *store)
{
    const LlkSeat player = bot_player("Host");
    LlkRaceOptions options = {.items = TRUE, .is_custom = TRUE, .board = {4, 4, .types = 4}};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) padding = g_string_new(NULL);

    for (int i = 0; i < LLK_WORDS_MAX_CHARACTERS - 3; i++)
        g_string_append(padding, "𠀀");
    for (int i = 0; i < 24; i++)
        g_string_append_printf(text, "w%02d%s\tm%02d%s\n", i, padding->str, i, padding->str);

    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text->str, NULL);
    char *id = llk_word_lists_add(store, file, TITLE);

    g_strlcpy(options.thing.id, id, sizeof options.thing.id);
    party->host = llk_host_room_new(wire_network(party->wire, 0), &player, &options, store,
                                    party->seed, NULL);
    party->rooms[0] = LLK_ROOM(party->host);
    party_join(party, 1, NULL);
    party_wait(party, 300);
    return id;
}

static void start(Party *party)
{
    llk_host_room_start(party->host);
    party_wait(party, LLK_COUNTDOWN_MS + 500);
}

static const char *words_on(Party *party, int machine)
{
    return llk_game_get_setup(llk_racer_get_game(party_racer(party, machine, 1)))->words;
}

static void test_the_words_reach_guests_and_watchers(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = party_new_empty(1);
    g_autofree char *id = host_list(party, store);
    const LlkRaceOptions *shown = llk_room_get_options(party->rooms[1]);
    g_autofree char *description = llk_race_thing_describe(&shown->thing);

    g_assert_cmpstr(description, ==, "Words: " TITLE);
    g_assert_false(shown->is_custom);
    llk_host_room_add_computer(party->host);
    start(party);
    g_assert_true(g_str_has_prefix(words_on(party, 1), "w00𠀀"));
    g_assert_cmpstr(words_on(party, 1), ==, words_on(party, 0));

    g_autoptr(GArray) moves =
        llk_move_list(llk_game_get_position(llk_racer_get_game(party_racer(party, 1, 1))));

    g_assert_cmpuint(moves->len, >=, 6);
    party_play(party, 1, 3);
    party_join(party, 2, NULL);
    Peer *peer = party_greet(party, 3);

    party_finish(party, 1);
    g_assert_cmpstr(words_on(party, 2), ==, words_on(party, 0));
    g_assert_cmpint(llk_member_get_wins(party_member(party, 2, 1)), ==, 1);
    g_assert_true(peer_has_heard(peer, "word-list"));
    g_assert_false(peer_has_heard(peer, id));
    llk_host_room_end_race(party->host);
    party_wait(party, 500);
    party_assert_agrees(party, 1);
    party_assert_agrees(party, 2);

    start(party);
    g_assert_true(g_str_has_prefix(words_on(party, 2), "w12𠀀"));
}

static void assert_turn(Party *party, const char *expected)
{
    g_autofree char *told =
        llk_race_thing_describe_turn(&llk_room_get_options(party->rooms[1])->thing);

    g_assert_true(g_str_has_prefix(told, "Words: " TITLE));
    g_assert_cmpstr(told + strlen("Words: " TITLE), ==, expected);
}

static void test_only_a_race_that_was_played_uses_up_words(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = party_new_empty(1);
    g_autofree char *id = host_list(party, store);
    g_autoptr(LlkWords) list = llk_word_lists_load(store, id);

    assert_turn(party, "");
    llk_turns_choose_part(store, id, list, (LlkListPart){3, 22});
    llk_host_room_add_computer(party->host);
    start(party);
    party_wait(party, 30000);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 2)), <, 12);
    assert_turn(party, " · Words 3–22");

    start(party);
    g_assert_true(g_str_has_prefix(words_on(party, 1), "w02𠀀"));
    party_play(party, 1, 2);
    party_play(party, 0, 1);
    party_wait(party, 300);
    assert_turn(party, " · Words 3–22 · Going on from word 15");

    start(party);
    g_assert_true(g_str_has_prefix(words_on(party, 1), "w14𠀀"));
    party_play(party, 0, 3);
    party_wait(party, 300);
    assert_turn(party, " · Words 3–22");
}

static void test_a_removed_list_gives_way_to_the_usual_board(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = party_new_empty(1);
    g_autofree char *id = host_list(party, store);

    g_free(llk_store_remove_thing(store, id));
    start(party);
    g_assert_null(words_on(party, 1));
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 1, 1)), ==, 8);
    g_assert_cmpint(llk_room_get_options(party->rooms[1])->thing.kind, ==, LLK_RACE_THING_NONE);
    g_assert_true(llk_room_get_options(party->rooms[1])->is_custom);
}

static LlkPair find_wrong_pair(const LlkPosition *position)
{
    LlkPair pair = {0};

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const int pair_index = llk_word_sides_find_pair(position, llk_position_get(position, spot));

        if (pair_index == 0 && llk_word_sides_at(position, spot) == LLK_SIDE_WORD)
            pair.first = spot;
        if (pair_index == 1 && llk_word_sides_at(position, spot) == LLK_SIDE_MEANING)
            pair.second = spot;
    }
    return pair;
}

static void test_a_mistake_holds_a_guest_on_every_screen(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = party_new_empty(1);

    g_free(host_list(party, store));
    start(party);

    LlkGame *game = llk_racer_get_game(party_racer(party, 1, 1));
    const LlkPair wrong = find_wrong_pair(llk_game_get_position(game));

    llk_game_choose(game, wrong.first);
    llk_game_choose(game, wrong.second);
    party_wait(party, 1500);
    g_assert_cmpint(llk_game_get_penalty(game), ==, 1);
    party_wait(party, 500);
    g_assert_cmpint(llk_game_get_penalty(game), ==, 0);
    party_join(party, 2, NULL);
    party_finish(party, 1);
    party_wait(party, 500);
    for (int machine = 0; machine < 3; machine++) {
        LlkGame *copy = llk_racer_get_game(party_racer(party, machine, 1));

        g_assert_cmpint(llk_log_count_mistakes(llk_game_get_log(copy)), ==, 1);
        g_assert_cmpint(llk_game_get_pairs_left(copy), ==, 0);
    }
}

static void say_pair(Peer *peer, int time_ms, const char *kind, LlkPair pair)
{
    peer_say(peer, "{'type':'entry','race':1,'entry':'2 play %d %s %d,%d %d,%d'}", time_ms, kind,
             pair.first.row, pair.first.column, pair.second.row, pair.second.column);
}

static void test_the_host_enforces_the_wait(void)
{
    for (int time_ms = 2399; time_ms <= 2400; time_ms++) {
        g_autoptr(LlkStore) store = party_new_store("host");
        g_autoptr(Party) party = party_new_empty(1);

        g_free(host_list(party, store));

        Peer *peer = party_greet(party, 2);
        LlkPair right;

        start(party);

        const LlkPosition *deal = llk_game_get_deal(llk_racer_get_game(party_racer(party, 0, 2)));

        g_assert_true(llk_player_find_plainest(deal, &right));
        say_pair(peer, 400, "mistake", find_wrong_pair(deal));
        party_wait(party, 2000);
        g_assert_false(peer->lost);
        say_pair(peer, time_ms, "match", right);
        party_wait(party, 300);
        if (time_ms < 2400)
            assert_sent_away(peer, "foul");
        else
            g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 1, 2)), ==, 11);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/words/the-words-reach-guests-and-watchers",
                    test_the_words_reach_guests_and_watchers);
    g_test_add_func("/net/words/only-a-race-that-was-played-uses-up-words",
                    test_only_a_race_that_was_played_uses_up_words);
    g_test_add_func("/net/words/a-removed-list-gives-way-to-the-usual-board",
                    test_a_removed_list_gives_way_to_the_usual_board);
    g_test_add_func("/net/words/a-mistake-holds-a-guest-on-every-screen",
                    test_a_mistake_holds_a_guest_on_every_screen);
    g_test_add_func("/net/words/the-host-enforces-the-wait", test_the_host_enforces_the_wait);
    return g_test_run();
}

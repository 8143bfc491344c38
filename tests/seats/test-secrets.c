/* A page is sent nothing that its player may not see. */
#include "page.h"

#define WORDS "cat\t猫\ndog\t狗\nsun\t太阳\n"

static gboolean has_face(const Page *page, int column)
{
    JsonObject *tile = page_tile_at(page, 1, column);

    return json_object_has_member(tile, "picture") || json_object_has_member(tile, "text") ||
           json_object_has_member(tile, "mark") ||
           !g_str_has_prefix(json_object_get_string_member(tile, "name"), "Hidden tile");
}

static void test_count(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    g_autoptr(LlkRaceSetup) board = bot_row();

    llk_host_room_set_head_start(party->host, party_member(party, 0, 0), 5);
    llk_host_room_start_with(party->host, board);
    pages_wait(party, LLK_COUNTDOWN_MS + 4900);
    g_assert_true(page_has_heard(page, "'count':8") && page_has_heard(page, "'count':1"));
    g_assert_false(page_has_heard(page, "'kind':'picture'") || page_has_heard(page, "ox.svg") ||
                   page_has_heard(page, "'mark'") || page_has_heard(page, "race-1"));
    pages_wait(party, 300);
    page_assert_agrees(page);
}

static void test_cloud(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    LlkRaceSetup *board = bot_row();

    board->marks.of_type[3] = LLK_ITEM_BOMB;
    llk_position_set_trait(&board->deal, (LlkSpot){1, 5}, LLK_TRAIT_CLOUD);
    pages_start(party, board);
    page_tap(page, 1, 5);
    pages_wait(party, 200);
    g_assert_false(has_face(page, 5) || page_has_heard(page, "Ox, row 1, column 5"));
    g_assert_cmpstr(page_tile_text(page, 1, 5, "kind"), ==, "hidden");
    g_assert_true(page_has_heard(page, "{'type':'refusal','tiles':[5,5],'look':'held'}"));
    page_tap(page, 1, 3);
    page_tap(page, 1, 4);
    pages_wait(party, 200);
    g_assert_cmpstr(page_tile_text(page, 1, 5, "mark"), ==, "items/bomb.svg");
}

static void test_blindfold_and_reload(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    Page *rival = page_join(party, 2, "en");

    pages_start(party, bot_row());
    page_tap(rival, 1, 1);
    page_tap(rival, 1, 2);
    page_act(rival, "'do':'aim','seat':1");
    page_act(rival, "'do':'use','slot':0");
    pages_wait(party, 2000);
    page_dial(page, "");
    pages_wait(party, 500);
    for (int column = 1; column <= 6; column++)
        g_assert_false(has_face(page, column));
    pages_wait(party, 2500);
    page_assert_agrees(page);
}

static int find_column(const Page *page, const char *text)
{
    int column = 1;

    while (page_tile_at(page, 1, column) == NULL ||
           !g_str_equal(page_tile_text(page, 1, column, "text"), text))
        g_assert_cmpint(++column, <=, 6);
    return column;
}

static void tap_words(Page *page, const char *first, const char *second)
{
    page_tap(page, 1, find_column(page, first));
    page_tap(page, 1, find_column(page, second));
    pages_wait(page->party, 200);
}

static Page *start_words(Party *party, LlkItem item)
{
    Page *page = page_join(party, 1, "en");
    LlkRaceSetup *board = bot_row();

    board->marks.of_type[1] = item;
    g_assert_true(llk_race_setup_set_words(board, WORDS));
    pages_start(party, board);
    return page;
}

static void test_words(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = start_words(party, LLK_ITEM_SHUFFLE);

    /* Beside its text and its side, a tile has only what follows from its place. */
    for (int column = 1; column <= 6; column++) {
        const char *text = page_tile_text(page, 1, column, "text");
        const gboolean is_marked = g_str_equal(text, "cat");
        g_autoptr(JsonNode) node =
            json_node_init_object(json_node_alloc(), page_tile_at(page, 1, column));
        g_autofree char *sent = json_to_string(node, FALSE);
        g_autofree char *expected = g_strdup_printf(
            "{'id':%d,'spot':[1,%d],'kind':'%s','name':'%s, row 1, column %d%s','text':'%s'%s}",
            column, column, g_str_is_ascii(text) ? "word" : "meaning", text, column,
            is_marked ? ", item: Shuffle" : "", text,
            is_marked ? ",'mark':'items/shuffle.svg'" : "");

        g_assert_cmpstr(sent, ==, g_strdelimit(expected, "'", '"'));
    }
    tap_words(page, "cat", "猫");
    page_act(page, "'do':'use','slot':0");
    pages_wait(party, 200);
    for (int column = 3; column <= 6; column++)
        g_assert_cmpint(json_object_get_int_member(page_tile_at(page, 1, column), "id"), ==,
                        column + 4);
}

static void test_wrong_word(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = start_words(party, LLK_ITEM_NONE);

    tap_words(page, "cat", "狗");
    g_assert_true(page_has_heard(page, "Wrong: “cat” does not go with “狗”."));
    g_assert_true(json_object_has_member(page_part(page, "seat"), "wait"));
    tap_words(page, "cat", "猫");
    g_assert_cmpint(llk_racer_get_pairs_left(page_racer(page)), ==, 3);
    pages_wait(party, 1750);
    g_assert_false(json_object_has_member(page_part(page, "seat"), "wait"));
    tap_words(page, "cat", "猫");
    g_assert_cmpint(llk_racer_get_pairs_left(page_racer(page)), ==, 2);
}

static void assert_review(const Page *page, const char *expected)
{
    JsonObject *review = page_part(page, "review");
    JsonArray *lines = review != NULL ? json_object_get_array_member(review, "lines") : NULL;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; lines != NULL && i < json_array_get_length(lines); i++) {
        JsonObject *line = json_array_get_object_element(lines, i);

        g_string_append_printf(
            text, "%s|%s=%s|%s\n", json_object_get_string_member_with_default(line, "heading", ""),
            json_object_get_string_member(json_object_get_object_member(line, "word"), "text"),
            json_object_get_string_member(json_object_get_object_member(line, "meaning"), "text"),
            json_object_get_string_member_with_default(line, "note", ""));
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_words_to_review(void)
{
    static const char *const mixed_up = "|cat=猫|You took it for “狗”, “太阳”.\n"
                                        "|dog=狗|You chose its meaning for “cat”.\n"
                                        "|sun=太阳|You chose its meaning for “cat”.\n";
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *slow = page_join(party, 2, "zh_CN");
    Page *sure = page_join(party, 3, "en");
    Page *page = start_words(party, LLK_ITEM_NONE);
    Page *late = page_join(party, 4, "en");
    const char *const tries[] = {"狗", "太阳", "狗", "猫"};

    for (gsize i = 0; i < G_N_ELEMENTS(tries); i++) {
        tap_words(page, "cat", tries[i]);
        pages_wait(party, 4000);
        assert_review(page, "");
    }
    tap_words(slow, "dog", "狗");
    tap_words(sure, "cat", "猫");
    for (Page **each = (Page *[]){page, sure, NULL}; *each != NULL; each++) {
        tap_words(*each, "dog", "狗");
        tap_words(*each, "sun", "太阳");
    }
    pages_wait(party, 2000);
    assert_review(page, mixed_up);
    g_assert_false(page_has_heard(slow, "'meaning':"));

    llk_host_room_end_race(party->host);
    page_dial(page, "");
    pages_wait(party, 1000);
    assert_review(page, mixed_up);
    assert_review(slow, "还没来得及配对的单词|cat=猫|\n|sun=太阳|\n");
    g_assert_nonnull(page_part(sure, "result"));
    g_assert_false(page_has_heard(sure, "'meaning':") || page_has_heard(late, "'meaning':"));

    pages_start(party, bot_row());
    assert_review(page, "");
}

static void test_an_item_teaches_nothing(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = start_words(party, LLK_ITEM_BOMB);

    tap_words(page, "cat", "猫");
    page_tap(page, 1, find_column(page, "sun"));
    page_act(page, "'do':'use','slot':0");
    pages_wait(party, 200);
    llk_host_room_end_race(party->host);
    pages_wait(party, 500);
    assert_review(page, "|sun=太阳|The game found this pair for you.\n"
                        "Words that you did not reach|dog=狗|\n");
}

static void test_turned_hint(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = start_words(party, LLK_ITEM_COMPASS);

    page->turned = TRUE;
    tap_words(page, "cat", "猫");
    page_act(page, "'do':'use','slot':0");
    pages_wait(party, 200);

    JsonArray *hint = json_object_get_array_member(page_part(page, "seat"), "hint");
    const int first = (int)json_array_get_int_element(json_array_get_array_element(hint, 0), 1);
    g_autofree char *sentence =
        g_strdup_printf("Hint: “%s”, row %d, column 1 and “%s”, row %d, column 1.",
                        page_tile_text(page, 1, first, "text"), first,
                        page_tile_text(page, 1, first + 1, "text"), first + 1);

    g_assert_true(page_has_heard(page, sentence));
}

/* A guest's game is sent the deal and its solution. */
static void test_token_keeps_its_kind(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    Peer *game = party_dial(party, 2);

    peer_say(game, "{'type':'hello','version':%d,'token':'%032d','name':'','picture':1}",
             LLK_PROTOCOL_VERSION, 1);
    pages_wait(party, 200);
    assert_sent_away(game, "malformed");
    g_assert_false(page->peer->lost);
}

int main(int argc, char **argv)
{
    pages_init(&argc, &argv);
    g_test_add_func("/secrets/count", test_count);
    g_test_add_func("/secrets/cloud", test_cloud);
    g_test_add_func("/secrets/blindfold-and-reload", test_blindfold_and_reload);
    g_test_add_func("/secrets/words", test_words);
    g_test_add_func("/secrets/wrong-word", test_wrong_word);
    g_test_add_func("/secrets/words-to-review", test_words_to_review);
    g_test_add_func("/secrets/an-item-teaches-nothing", test_an_item_teaches_nothing);
    g_test_add_func("/secrets/turned-hint", test_turned_hint);
    g_test_add_func("/secrets/token-keeps-its-kind", test_token_keeps_its_kind);
    return g_test_run();
}

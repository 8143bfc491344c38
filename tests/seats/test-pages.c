/* What a page is told as it joins, plays, returns and misbehaves. */
#include <glib/gi18n.h>

#include "page.h"

static const char *read_text(const Page *page, const char *part, const char *member)
{
    return json_object_get_string_member(page_part(page, part), member);
}

static void clear_row(Page *page)
{
    for (int column = 1; column <= 6; column++)
        page_tap(page, 1, column);
    pages_wait(page->party, 500);
}

static void test_whole_race(void)
{
    g_autoptr(Party) party = pages_party_new(1, 1);
    Page *page = page_join(party, 2, "en");

    g_assert_cmpstr(read_text(page, "lobby", "title"), ==, "Host’s Room");
    g_assert_true(page_has_heard(page, "'name':'Page 2','picture':'tiles/ox.svg','own':true"));
    pages_start(party, bot_row());
    g_assert_null(page_part(page, "lobby"));
    g_assert_true(page_has_heard(page, "'count':3") && page_has_heard(page, "'text':'Go!'"));
    g_assert_cmpstr(page_tile_text(page, 1, 1, "name"), ==,
                    "Panda, row 1, column 1, item: Blindfold");
    clear_row(page);
    g_assert_true(page_has_heard(page, "{'type':'match','tiles':[1,2],'line':[[1,1],[1,2]]"));
    g_assert_cmpuint(g_hash_table_size(page->tiles), ==, 0);
    g_assert_cmpstr(read_text(page, "result", "heading"), ==, "You Came 1st!");
    g_assert_cmpstr(read_text(page, "result", "praise"), ==, "Wins: Page 2 ×1");
    g_assert_true(page_has_heard(page, "{'type':'sound','name':'third-star'}"));
    party_assert_agrees(party, 1);

    pages_start(party, bot_board(1, 4, 6, LLK_SLIDE_NONE, FALSE));
    g_assert_null(page_part(page, "result"));
    page_assert_agrees(page);
    llk_room_leave(party->rooms[0]);
    pages_wait(party, 200);
    g_assert_true(page_has_heard(page, "{'type':'bye','reason':'closed'}"));
}

static void test_each_its_language(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *simplified = page_join(party, 1, "zh_CN");
    Page *traditional = page_join(party, 2, "zh_TW");
    Page *english = page_join(party, 3, "en");

    pages_start(party, bot_row());
    g_assert_true(g_str_has_prefix(page_tile_text(simplified, 1, 1, "name"), "熊猫"));
    g_assert_true(g_str_has_prefix(page_tile_text(traditional, 1, 1, "name"), "貓熊"));
    g_assert_true(g_str_has_prefix(page_tile_text(english, 1, 1, "name"), "Panda"));
    page_tap(simplified, 1, 1);
    page_tap(simplified, 1, 2);
    page_act(simplified, "'do':'aim','seat':3");
    page_act(simplified, "'do':'use','slot':0");
    page_act(simplified, "'do':'ask'");
    pages_wait(party, 3000);
    g_assert_true(page_has_heard(english, "Page 1’s Blindfold is coming!"));
    g_assert_true(page_has_heard(english, "Page 1 blindfolded you"));
    g_assert_false(page_has_heard(simplified, "Blindfold") || page_has_heard(simplified, "pair ") ||
                   page_has_heard(simplified, "Go!") || page_has_heard(simplified, "Aiming"));
    g_assert_cmpstr(_("Go!"), ==, "Go!");
}

static void test_turned(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    page->turned = TRUE;
    pages_wait(party, 1200);
    g_assert_cmpstr(page_tile_text(page, 1, 3, "name"), ==, "Mouse, row 3, column 1");
}

static void test_return(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    page_tap(page, 1, 3);
    page_tap(page, 1, 4);
    page_tap(page, 1, 5);
    /* The host has played these, but its answer is lost. */
    page->frozen = TRUE;
    pages_wait(party, 200);
    wire_break(party->wire, 1);
    pages_wait(party, 200);
    page_tap(page, 1, 6);
    llk_host_room_set_locked(party->host, TRUE);
    page->frozen = FALSE;
    page_dial(page, "");
    pages_wait(party, 2000);
    g_assert_cmpint(party_count_members(party, 0), ==, 2);
    g_assert_true(page_is_confirmed(page));
    g_assert_cmpint(llk_racer_get_pairs_left(page_racer(page)), ==, 1);
    page_assert_agrees(page);
}

static void test_locked_while_waiting(void)
{
    g_autoptr(Party) party = pages_party_new(1, 1);
    Page *page = page_join(party, 2, "en");

    page->frozen = TRUE;
    pages_wait(party, 30000);
    g_assert_false(llk_member_is_connected(party_member(party, 0, 2)));
    pages_start(party, bot_row());
    party_finish(party, 0);
    pages_wait(party, 900);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 0, 0)), ==, LLK_RACER_FINISHED);
    page->frozen = FALSE;
    page_dial(page, "");
    pages_wait(party, 500);
    clear_row(page);
    g_assert_cmpstr(read_text(page, "result", "heading"), ==, "You Came 2nd");
}

static void test_second_tab(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");
    Peer *first = page->peer;

    page_dial(page, ",'if-away':true");
    pages_wait(party, 200);
    g_assert_true(page->peer->lost && !first->lost && page_has_heard(page, "'replaced'"));
    page->peer = first;
    page->resting = TRUE;
    pages_wait(party, 1200);
    page_dial(page, ",'if-away':true");
    pages_wait(party, 200);
    g_assert_false(page->peer->lost);
    assert_sent_away(first, "replaced");
}

static void test_watcher(void)
{
    g_autoptr(Party) party = pages_party_new(1, 1);

    pages_start(party, bot_row());

    Page *page = page_join(party, 2, "en");

    page_act(page, "'do':'tap','tile':1");
    pages_wait(party, 200);
    g_assert_true(page_has_heard(page, "'watching':true") && !page_has_heard(page, "'tiles':"));
    party_finish(party, 1);
    party_finish(party, 0);
    pages_wait(party, 500);
    g_assert_cmpstr(read_text(page, "result", "heading"), ==, "Guest 1 Wins!");

    Page *late = page_join(party, 3, "en");

    g_assert_true(page_part(late, "race") == NULL && page_part(late, "lobby") != NULL);
}

static void test_bad_messages(void)
{
    static const char *const lines[] = {
        "{'type':'play'}",
        "{'type':'play','race':2,'first':0,'acts':[],'time':0}",
        "{'type':'play','race':1,'first':1,'acts':[],'time':0}",
        "{'type':'play','race':1,'first':0,'acts':[7],'time':0}",
        "{'type':'play','race':1,'first':0,'acts':[{'do':'win','time':0}],'time':0}",
        "{'type':'play','race':1,'first':0,'acts':[{'do':'use','slot':4,'time':0}],'time':0}",
        "{'type':'hello'}",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Party) party = pages_party_new(1, 0);
        Page *bad = page_join(party, 1, "en");
        Page *good = page_join(party, 2, "en");

        pages_start(party, bot_row());
        peer_say(bad->peer, "%s", lines[i]);
        pages_wait(party, 200);
        g_assert_true(bad->peer->lost && page_has_heard(bad, "'reason':'malformed'"));
        clear_row(good);
        g_assert_cmpstr(read_text(good, "result", "heading"), ==, "You Came 1st!");
    }
}

static void test_flood(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    pages_start(party, bot_row());
    for (int round = 0; round < 20 && !page->peer->lost; round++) {
        for (int i = 0; i < 20; i++)
            page_tap(page, 1, 1);
        pages_wait(party, 100);
    }
    g_assert_true(page_has_heard(page, "'reason':'too-fast'"));
    g_assert_cmpuint(page->acts->len, >, LLK_ACT_BURST);
}

static void test_never_reads(void)
{
    g_autoptr(Party) party = pages_party_new(1, 0);
    Page *page = page_join(party, 1, "en");

    wire_set_deaf(party->wire, 1, TRUE);
    for (int i = 0; i < 6; i++)
        pages_start(party, bot_board(1, 14, 20, LLK_SLIDE_NONE, FALSE));
    g_assert_false(llk_member_is_connected(party_member(party, 0, 1)));
    g_assert_cmpuint(wire_longest_queue(party->wire), <, (gsize)3 * LLK_BUSY_QUEUE);
    g_assert_nonnull(page_racer(page));
}

int main(int argc, char **argv)
{
    pages_init(&argc, &argv);
    g_test_add_func("/pages/whole-race", test_whole_race);
    g_test_add_func("/pages/each-its-language", test_each_its_language);
    g_test_add_func("/pages/turned", test_turned);
    g_test_add_func("/pages/return", test_return);
    g_test_add_func("/pages/locked-while-waiting", test_locked_while_waiting);
    g_test_add_func("/pages/second-tab", test_second_tab);
    g_test_add_func("/pages/watcher", test_watcher);
    g_test_add_func("/pages/bad-messages", test_bad_messages);
    g_test_add_func("/pages/flood", test_flood);
    g_test_add_func("/pages/never-reads", test_never_reads);
    return g_test_run();
}

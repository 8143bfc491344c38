#include "page.h"

#include <locale.h>

#include "store/installation.h"
#include "ui/art/pictures.h"
#include "ui/web/browser-view.h"

#define STEP_MS 50

static GPtrArray *pages;

static void page_free(gpointer data)
{
    Page *page = data;

    json_object_unref(page->parts);
    g_hash_table_unref(page->tiles);
    g_string_free(page->heard, TRUE);
    g_ptr_array_unref(page->acts);
    g_free(page);
}

void pages_init(int *argc, char ***argv)
{
    /* gettext ignores LANGUAGE in the C locale. */
    setlocale(LC_ALL, "");
    g_dgettext("glib20", "");
    llk_installation_bind_translations();
    g_test_init(argc, argv, NULL);
    pages = g_ptr_array_new_with_free_func(page_free);
}

Party *pages_party_new(guint64 seed, int guests)
{
    Party *party = party_new(seed, guests);

    g_ptr_array_set_size(pages, 0);
    g_signal_connect(party->host, "browser-joined", G_CALLBACK(llk_browser_view_attach), NULL);
    return party;
}

void page_dial(Page *page, const char *more)
{
    page->peer = party_dial(page->party, page->machine);
    peer_say(page->peer, "{'type':'hello','token':'%032d','name':'Page %d'%s}", page->machine,
             page->machine, more);
    page->peer->pings = FALSE;
    page->said_ms = wire_now(page->party->wire);
}

Page *page_join(Party *party, int machine, const char *language)
{
    Page *page = g_new(Page, 1);

    *page =
        (Page){party,
               .machine = machine,
               .parts = json_object_new(),
               .tiles = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_object_unref),
               .heard = g_string_new(NULL),
               .acts = g_ptr_array_new_with_free_func(g_free),
               .lands_ms = LLK_NEVER};
    g_ptr_array_add(pages, page);
    wire_set_page_language(party->wire, machine, language);
    page_dial(page, "");
    pages_wait(party, 1000);
    return page;
}

JsonObject *page_part(const Page *page, const char *name)
{
    JsonNode *node = json_object_get_member(page->parts, name);

    return node != NULL && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static gint64 read_int(const Page *page, const char *part, const char *member, gint64 otherwise)
{
    return page_part(page, part) != NULL
               ? json_object_get_int_member_with_default(page_part(page, part), member, otherwise)
               : otherwise;
}

gboolean page_is_paused(const Page *page)
{
    return page_part(page, "clock") != NULL &&
           json_object_has_member(page_part(page, "clock"), "paused");
}

gint64 page_time(const Page *page)
{
    return page_is_paused(page) ? json_object_get_int_member(page->parts, "time")
                                : wire_now(page->party->wire) + page->clock_offset;
}

static void say_play(Page *page)
{
    const guint done = (guint)read_int(page, "seat", "done", 0);
    g_autoptr(GString) acts = g_string_new(NULL);

    for (guint i = done; i < page->acts->len; i++)
        g_string_append_printf(acts, "%s%s", i > done ? "," : "", (char *)page->acts->pdata[i]);
    peer_say(page->peer,
             "{'type':'play','race':%d,'first':%u,'acts':[%s],'time':%d,'turned':%s,'resting':%s}",
             (int)read_int(page, "race", "number", 0), done, acts->str, (int)page_time(page),
             page->turned ? "true" : "false", page->resting ? "true" : "false");
    page->peer->pings = FALSE;
    page->said_ms = wire_now(page->party->wire);
}

void page_act(Page *page, const char *format, ...)
{
    va_list arguments;
    g_autofree char *act = NULL;

    va_start(arguments, format);
    act = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(page->acts, g_strdup_printf("{%s,'time':%d}", act, (int)page_time(page)));
    if (!page->peer->lost)
        say_play(page);
}

static void take_tiles(Page *page, JsonObject *view)
{
    JsonArray *gone =
        json_object_has_member(view, "gone") ? json_object_get_array_member(view, "gone") : NULL;
    JsonArray *tiles =
        json_object_has_member(view, "tiles") ? json_object_get_array_member(view, "tiles") : NULL;

    for (guint i = 0; gone != NULL && i < json_array_get_length(gone); i++)
        g_assert_true(
            g_hash_table_remove(page->tiles, GINT_TO_POINTER(json_array_get_int_element(gone, i))));
    for (guint i = 0; tiles != NULL && i < json_array_get_length(tiles); i++) {
        JsonObject *tile = json_object_ref(json_array_get_object_element(tiles, i));

        g_hash_table_insert(page->tiles, GINT_TO_POINTER(json_object_get_int_member(tile, "id")),
                            tile);
    }
}

static void take_view(Page *page, JsonObject *view)
{
    const gint64 race_before = read_int(page, "race", "number", 0);
    g_autoptr(GList) names = json_object_get_members(view);

    for (const GList *name = names; name != NULL; name = name->next)
        json_object_set_member(page->parts, name->data, json_object_dup_member(view, name->data));
    if (json_object_has_member(view, "race"))
        g_hash_table_remove_all(page->tiles);
    if (read_int(page, "race", "number", 0) != race_before) {
        g_ptr_array_set_size(page->acts, 0);
        page->clock_offset = G_MININT;
        page->hidden_until_act = 0;
        page->threat_ms = 0;
    }
    if (json_object_has_member(view, "clock") && json_object_has_member(view, "time"))
        page->clock_offset = G_MININT;
    if (json_object_has_member(view, "time"))
        page->clock_offset = MAX(page->clock_offset, json_object_get_int_member(view, "time") -
                                                         wire_now(page->party->wire));
    take_tiles(page, view);
}

static void follow_threat(Page *page)
{
    JsonObject *seat = page_part(page, "seat");

    if (page->dodges || seat == NULL || !json_object_has_member(seat, "threat"))
        return;

    JsonObject *threat = json_object_get_object_member(seat, "threat");

    if (json_object_get_int_member(threat, "time") != page->threat_ms) {
        page->threat_ms = json_object_get_int_member(threat, "time");
        page->lands_ms = MAX(page->threat_ms, page_time(page) + LLK_WARNING_MS);
    }
    if (page_time(page) >= page->lands_ms) {
        page->lands_ms = LLK_NEVER;
        page_act(page, "'do':'land'");
        page->hidden_until_act = page->acts->len;
    }
}

static void run(Page *page)
{
    char *line;

    while ((line = peer_take_line(page->peer)) != NULL) {
        g_autoptr(JsonObject) message = llk_message_parse(line, strlen(line));

        g_string_append_printf(page->heard, "%s\n", line);
        g_free(line);
        if (llk_message_is(message, "view"))
            take_view(page, message);
    }
    if (page->peer->lost)
        return;
    follow_threat(page);

    const gint64 wake_ms = read_int(page, "seat", "wake", LLK_NEVER);

    if (wire_now(page->party->wire) - page->said_ms >= 1000 ||
        (page_time(page) >= wake_ms && page->said_ms + page->clock_offset < wake_ms))
        say_play(page);
}

void pages_wait(Party *party, int ms)
{
    for (int waited = 0; waited < ms; waited += STEP_MS) {
        party_wait(party, STEP_MS);
        /* The views send from the main loop. */
        while (g_main_context_iteration(NULL, FALSE))
            continue;
        for (guint i = 0; i < pages->len; i++)
            if (!((Page *)pages->pdata[i])->frozen)
                run(pages->pdata[i]);
    }
}

void pages_start(Party *party, LlkRaceSetup *board)
{
    llk_host_room_start_with(party->host, board);
    llk_race_setup_free(board);
    pages_wait(party, LLK_COUNTDOWN_MS + 500);
}

gboolean page_has_heard(const Page *page, const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');

    return strstr(page->heard->str, quoted) != NULL;
}

JsonObject *page_tile_at(const Page *page, int row, int column)
{
    GHashTableIter iter;
    gpointer tile;

    g_hash_table_iter_init(&iter, page->tiles);
    while (g_hash_table_iter_next(&iter, NULL, &tile)) {
        JsonArray *spot = json_object_get_array_member(tile, "spot");

        if (json_array_get_int_element(spot, 0) == row &&
            json_array_get_int_element(spot, 1) == column)
            return tile;
    }
    return NULL;
}

const char *page_tile_text(const Page *page, int row, int column, const char *member)
{
    return json_object_get_string_member_with_default(page_tile_at(page, row, column), member,
                                                      NULL);
}

void page_tap(Page *page, int row, int column)
{
    page_act(page, "'do':'tap','tile':%d",
             (int)json_object_get_int_member(page_tile_at(page, row, column), "id"));
}

gboolean page_is_confirmed(const Page *page)
{
    return read_int(page, "seat", "done", 0) == page->acts->len;
}

gboolean page_can_tap(const Page *page)
{
    GHashTableIter iter;
    gpointer tile;

    g_hash_table_iter_init(&iter, page->tiles);
    while (g_hash_table_iter_next(&iter, NULL, &tile))
        if (g_str_equal(json_object_get_string_member(tile, "kind"), "back"))
            return FALSE;
    return read_int(page, "seat", "done", 0) >= page->hidden_until_act;
}

LlkRacer *page_racer(const Page *page)
{
    LlkRace *race = llk_room_get_race(page->party->rooms[0]);
    g_autofree char *name = g_strdup_printf("Page %d", page->machine);

    for (int seat = 0; seat < llk_race_count_seats(race); seat++)
        if (g_str_equal(llk_race_get_setup(race)->seats[seat].name, name))
            return llk_race_get_racer(race, seat);
    return NULL;
}

void page_assert_agrees(const Page *page)
{
    const LlkPosition *position = llk_game_get_position(llk_racer_get_game(page_racer(page)));

    g_assert_cmpint(g_hash_table_size(page->tiles), ==,
                    llk_position_size(position) - llk_position_count(position, LLK_CELL_EMPTY));
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell type = llk_position_get(position, spot);
        g_autofree char *path = llk_cell_is_tile(type) ? llk_picture_path(type) : NULL;

        if (path != NULL && llk_position_get_trait(position, spot) != LLK_TRAIT_CLOUD)
            g_assert_cmpstr(page_tile_text(page, spot.row, spot.column, "picture"), ==, path);
    }
}

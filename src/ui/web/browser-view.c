#include "ui/web/browser-view.h"

#include "store/language.h"
#include "ui/kit/connect.h"
#include "ui/race/race-phrases.h"
#include "ui/shell/celebration.h"
#include "ui/web/browser-audience.h"
#include "ui/web/browser-parts.h"
#include "ui/web/browser-tiles.h"

/* Forty racers make hundreds of moves a second, and a phone need not hear of each. */
#define RIVALS_EVERY_MS 250
/* When all pages have news at once, taps and frames get a turn in between. */
#define SENDING_TURN_US 1000

static const struct {
    const char *name;
    JsonNode *(*make)(const LlkViewpoint *point);
    gboolean is_about_others; /* and so not made anew for every tap */
} parts[] = {
    {"lobby", llk_part_lobby, TRUE},         {"race", llk_part_race, TRUE},
    {"seat", llk_part_seat, FALSE},          {"tray", llk_part_tray, FALSE},
    {"standings", llk_part_standings, TRUE}, {"status", llk_part_status, FALSE},
    {"result", llk_part_result, TRUE},       {"player", llk_part_player, TRUE},
    {"review", llk_part_review, TRUE},       {"clock", llk_part_clock, TRUE},
};

G_DECLARE_FINAL_TYPE(LlkBrowserView, llk_browser_view, LLK, BROWSER_VIEW, GObject)

struct _LlkBrowserView {
    GObject parent_instance;
    LlkViewpoint point;
    LlkBrowserAudience *audience; /* NULL without a race */
    LlkBrowserTiles *tiles;       /* NULL without a seat */
    JsonNode *sent[G_N_ELEMENTS(parts)];
    gboolean others_are_stale;
    gboolean is_queued;
    gboolean has_new_board;
    guint rivals_timer;
    gint64 new_item_ms;
    LlkMoment moment; /* the greatest that has been sounded */
    gboolean has_result;
};

G_DEFINE_FINAL_TYPE(LlkBrowserView, llk_browser_view, G_TYPE_OBJECT)

/* The views that have news, shared so that they can take turns. */
static GQueue queue;
static guint queue_source;

static void add_parts(LlkBrowserView *self, JsonObject *view)
{
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].is_about_others && !self->others_are_stale)
            continue;

        g_autoptr(JsonNode) part = parts[i].make(&self->point);

        if (part == NULL)
            part = json_node_new(JSON_NODE_NULL);
        if (self->sent[i] != NULL && json_node_equal(part, self->sent[i]))
            continue;
        g_clear_pointer(&self->sent[i], json_node_unref);
        self->sent[i] = json_node_ref(part);
        json_object_set_member(view, parts[i].name, g_steal_pointer(&part));
    }
    self->others_are_stale = FALSE;
}

/* A provisional result is followed by a final one, which may be worth more. */
static void sound_result(LlkBrowserView *self)
{
    if (!llk_race_has_result_for(self->point.race, self->point.own))
        return;

    g_auto(LlkCard) card = llk_race_describe_result(self->point.race, self->point.own);
    LlkAudience *audience = llk_browser_audience_get(self->audience);

    if (card.moment > self->moment)
        llk_audience_play(audience, llk_moment_get_sound(card.moment));
    else if (!self->has_result)
        llk_audience_play(audience, LLK_SOUND_LOSS);
    self->others_are_stale |= !self->has_result || card.moment > self->moment;
    self->moment = MAX(self->moment, card.moment);
    self->has_result = TRUE;
}

static void add_race(LlkBrowserView *self, JsonObject *view)
{
    const gint64 now_ms = llk_race_get_time_ms(self->point.race);

    sound_result(self);

    JsonArray *events = llk_browser_audience_take_events(self->audience);

    self->point.tone = llk_browser_audience_get_tone(self->audience);
    if (now_ms >= self->new_item_ms + LLK_ITEM_IS_NEW_MS)
        self->point.new_item = LLK_ITEM_NONE;
    if (events != NULL)
        json_object_set_array_member(view, "events", events);
    if (self->tiles != NULL)
        llk_browser_tiles_add_changes(self->tiles, view);
}

static void send_news(LlkBrowserView *self)
{
    if (!llk_browser_can_send(self->point.browser))
        return;

    LLK_IN_LANGUAGE(llk_browser_get_language(self->point.browser));
    g_autoptr(JsonObject) view = llk_message_new("view");

    if (self->point.race != NULL)
        add_race(self, view);
    add_parts(self, view);
    if (json_object_get_size(view) == 1)
        return;
    if (self->point.race != NULL)
        json_object_set_int_member(view, "time", llk_race_get_time_ms(self->point.race));
    llk_browser_send(self->point.browser, view);
}

static void leave_queue(LlkBrowserView *self)
{
    if (self->is_queued)
        g_queue_remove(&queue, self);
    self->is_queued = FALSE;
    if (g_queue_is_empty(&queue))
        g_clear_handle_id(&queue_source, g_source_remove);
}

static void send_now(LlkBrowserView *self)
{
    send_news(self);
    self->has_new_board = FALSE;
    leave_queue(self);
}

static gboolean serve_queue(gpointer unused)
{
    const gint64 until_us = g_get_monotonic_time() + SENDING_TURN_US;

    while (!g_queue_is_empty(&queue) && g_get_monotonic_time() < until_us)
        send_now(g_queue_peek_head(&queue));
    return G_SOURCE_CONTINUE;
}

/* A signal may come in the middle of a change. */
static void send_soon(LlkBrowserView *self)
{
    if (!self->is_queued)
        g_queue_push_tail(&queue, self);
    self->is_queued = TRUE;
    if (queue_source == 0)
        queue_source = g_idle_add_full(GDK_PRIORITY_REDRAW, serve_queue, NULL, NULL);
}

static void send_board_soon(LlkBrowserView *self)
{
    self->has_new_board = TRUE;
    send_soon(self);
}

/* All pages are due a whole board at the same moment, so that keeps its place in the queue. */
static void on_heard(LlkBrowserView *self)
{
    if (!self->has_new_board)
        send_now(self);
}

static void send_all_soon(LlkBrowserView *self)
{
    g_clear_handle_id(&self->rivals_timer, g_source_remove);
    self->others_are_stale = TRUE;
    send_soon(self);
}

static gboolean on_rivals_timer(gpointer self)
{
    send_all_soon(self);
    return G_SOURCE_REMOVE;
}

static void on_entry(LlkBrowserView *self, const LlkEntry *entry)
{
    if (self->point.own != NULL && entry->seat == llk_racer_get_number(self->point.own))
        send_all_soon(self);
    else if (self->rivals_timer == 0)
        self->rivals_timer = g_timeout_add(RIVALS_EVERY_MS, on_rivals_timer, self);
    if (llk_viewpoint_get_awaited_ms(&self->point) != LLK_NEVER)
        send_soon(self);
}

static void on_item_earned(LlkBrowserView *self, LlkRacer *racer, LlkItem item)
{
    if (racer != self->point.own)
        return;
    self->point.new_item = item;
    self->new_item_ms = llk_race_get_time_ms(self->point.race);
}

static void on_asked(LlkBrowserView *self)
{
    LLK_IN_LANGUAGE(llk_browser_get_language(self->point.browser));
    g_autofree char *text = llk_race_describe_standing(self->point.race, self->point.own);

    llk_audience_note(llk_browser_audience_get(self->audience), text);
}

static void let_go(LlkBrowserView *self)
{
    if (self->point.own != NULL) {
        g_signal_handlers_disconnect_by_data(llk_racer_get_game(self->point.own), self);
        g_signal_handlers_disconnect_by_data(self->point.own, self);
    }
    if (self->point.driver != NULL) {
        g_signal_handlers_disconnect_by_data(self->point.race, self);
        g_signal_handlers_disconnect_by_data(self->point.driver, self);
        g_signal_handlers_disconnect_by_data(self->audience, self);
    }
    g_clear_pointer(&self->tiles, llk_browser_tiles_free);
    g_clear_object(&self->audience);
    g_clear_object(&self->point.driver);
    self->point = (LlkViewpoint){self->point.room, .browser = self->point.browser};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_clear_pointer(&self->sent[i], json_node_unref);
}

static void follow_seat(LlkBrowserView *self)
{
    self->tiles =
        llk_browser_tiles_new(self->point.browser, llk_browser_audience_get(self->audience));
    llk_connect(self->point.own, "notify::countdown", send_soon, self);
    llk_connect(self->point.own, "notify::threat", send_soon, self);
    llk_connect(llk_racer_get_game(self->point.own), "notify::concealed", send_board_soon, self);
    send_board_soon(self);
}

static void follow_race(LlkBrowserView *self, LlkRaceDriver *driver)
{
    LLK_IN_LANGUAGE(llk_browser_get_language(self->point.browser));

    self->point.driver = g_object_ref(driver);
    self->point.race = llk_race_driver_get_race(driver);
    self->point.own = llk_race_driver_get_racer(driver);
    self->audience = llk_browser_audience_new(self->point.browser);
    llk_connect(self->audience, "news", send_soon, self);
    llk_connect(driver, "notify::picked", send_all_soon, self);
    llk_connect(self->point.race, "entry", on_entry, self);
    llk_connect(self->point.race, "seats-changed", send_all_soon, self);
    llk_connect(self->point.race, "item-earned", on_item_earned, self);
    llk_connect(self->point.race, "notify::paused", send_all_soon, self);
    llk_connect(self->point.race, "notify::provisional", send_all_soon, self);
    if (self->point.own != NULL)
        follow_seat(self);
}

/* For a page that knows nothing. */
static void begin_again(LlkBrowserView *self)
{
    let_go(self);
    if (llk_browser_get_driver(self->point.browser) != NULL)
        follow_race(self, llk_browser_get_driver(self->point.browser));
    send_all_soon(self);
}

static void on_seated(LlkBrowserView *self)
{
    self->moment = LLK_MOMENT_NONE;
    self->has_result = FALSE;
    begin_again(self);
}

void llk_browser_view_attach(LlkHostRoom *room, LlkBrowser *browser)
{
    LlkBrowserView *self = g_object_new(llk_browser_view_get_type(), NULL);

    self->point = (LlkViewpoint){LLK_ROOM(room), .browser = browser};
    g_object_set_data_full(G_OBJECT(browser), "llk-view", self, g_object_unref);
    llk_connect(browser, "connected", begin_again, self);
    llk_connect(browser, "seated", on_seated, self);
    llk_connect(browser, "changed", send_all_soon, self);
    llk_connect(browser, "heard", on_heard, self);
    llk_connect(browser, "asked", on_asked, self);
}

static void llk_browser_view_finalize(GObject *object)
{
    LlkBrowserView *self = LLK_BROWSER_VIEW(object);

    let_go(self);
    leave_queue(self);
    g_clear_handle_id(&self->rivals_timer, g_source_remove);
    G_OBJECT_CLASS(llk_browser_view_parent_class)->finalize(object);
}

static void llk_browser_view_class_init(LlkBrowserViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_browser_view_finalize;
}

static void llk_browser_view_init(LlkBrowserView *self)
{
}

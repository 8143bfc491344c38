#include "net/browser.h"

#include "game/race/referee.h"
#include "net/allowance.h"
#include "net/page-play.h"

struct _LlkBrowser {
    GObject parent_instance;
    int member_id;
    LlkChannel *channel; /* or NULL */
    const char *language;
    gboolean was_busy;
    gboolean turned;
    gboolean resting;

    LlkRaceDriver *driver;
    LlkRacer *racer; /* NULL without a seat */
    LlkTileIds *ids;
    int race_number;
    int n_acts;
    gint64 latest_ms; /* the time of the newest message on this link */
    gint64 joined_ms; /* the race time when this link came */
    LlkAllowance acts;
};

G_DEFINE_FINAL_TYPE(LlkBrowser, llk_browser, G_TYPE_OBJECT)

enum {
    CONNECTED,
    SEATED,
    CHANGED,
    HEARD,
    ASKED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

int llk_browser_get_member_id(LlkBrowser *self)
{
    return self->member_id;
}

const char *llk_browser_get_language(LlkBrowser *self)
{
    return self->language;
}

gboolean llk_browser_is_turned(LlkBrowser *self)
{
    return self->turned;
}

gboolean llk_browser_is_resting(LlkBrowser *self)
{
    return self->resting;
}

LlkRaceDriver *llk_browser_get_driver(LlkBrowser *self)
{
    return self->driver;
}

int llk_browser_get_race_number(LlkBrowser *self)
{
    return self->race_number;
}

LlkTileIds *llk_browser_get_tile_ids(LlkBrowser *self)
{
    return self->ids;
}

int llk_browser_count_acts(LlkBrowser *self)
{
    return self->n_acts;
}

gboolean llk_browser_can_send(LlkBrowser *self)
{
    self->was_busy = self->channel == NULL || llk_channel_is_busy(self->channel);
    return !self->was_busy;
}

void llk_browser_send(LlkBrowser *self, JsonObject *message)
{
    llk_channel_send(self->channel, message);
}

static LlkRace *race_of(LlkBrowser *self)
{
    return llk_race_driver_get_race(self->driver);
}

void llk_browser_connect(LlkBrowser *self, LlkChannel *channel, const char *language)
{
    self->channel = channel;
    self->language = language;
    self->resting = FALSE;
    self->latest_ms = -LLK_NEVER;
    self->joined_ms = self->driver != NULL ? llk_race_get_time_ms(race_of(self)) : 0;
    g_signal_emit(self, signals[CONNECTED], 0);
}

void llk_browser_disconnect(LlkBrowser *self)
{
    self->channel = NULL;
}

void llk_browser_seat(LlkBrowser *self, LlkRace *race, int number, int seat)
{
    if (number == self->race_number)
        return;
    g_clear_object(&self->ids);
    g_clear_object(&self->driver);
    /* A race that is over means nothing to one who was not in it. */
    if (seat != LLK_NO_SEAT || llk_race_is_on(race))
        self->driver = llk_race_driver_new_far(race, seat);
    self->racer = seat != LLK_NO_SEAT ? llk_race_get_racer(race, seat) : NULL;
    if (self->racer != NULL)
        self->ids = llk_tile_ids_new(llk_racer_get_game(self->racer));
    self->race_number = number;
    self->n_acts = 0;
    /* A page that is away cannot know of this race, and so has nothing to add to it. */
    self->resting |= self->channel == NULL;
    self->latest_ms = -LLK_NEVER;
    self->joined_ms = 0;
    self->acts = (LlkAllowance){.burst = LLK_ACT_BURST, .per_second = LLK_ACTS_PER_SECOND};
    g_signal_emit(self, signals[SEATED], 0);
}

void llk_browser_note_change(LlkBrowser *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

void llk_browser_note_room_to_send(LlkBrowser *self)
{
    if (self->was_busy)
        llk_browser_note_change(self);
}

/* Moves the seat's own time on, never back and never past the host's. */
static void hear_until(LlkBrowser *self, gint64 time_ms)
{
    const int seat = llk_racer_get_number(self->racer);
    const gint64 now_ms = llk_race_get_time_ms(race_of(self));
    const gint64 before_ms = llk_race_get_heard_ms(race_of(self), seat);
    const gint64 heard_ms = MAX(MIN(time_ms, now_ms), before_ms);

    if (!llk_lane_is_playing(llk_race_get_lane(race_of(self), seat)))
        return;
    llk_race_set_heard_ms(race_of(self), seat, heard_ms);
    llk_game_follow_watch(llk_racer_get_game(self->racer), &(LlkStopwatch){.elapsed_ms = heard_ms});
}

static void catch_up(LlkBrowser *self)
{
    if (llk_race_driver_get_due_ms(self->driver) <= llk_race_get_time_ms(race_of(self)))
        llk_race_driver_run(self->driver);
}

/* A tap that crossed the pause on its way counts, and a later one would cost no time. */
static gboolean has_reached_pause(LlkBrowser *self)
{
    LlkRace *race = race_of(self);

    return llk_race_is_paused(race) &&
           llk_race_get_heard_ms(race, llk_racer_get_number(self->racer)) >=
               llk_race_get_time_ms(race);
}

static void play(LlkBrowser *self, const LlkAct *act)
{
    LlkGame *game = llk_racer_get_game(self->racer);
    LlkSpot spot;

    hear_until(self, act->time_ms);
    switch (act->kind) {
    case LLK_ACT_TAP:
        if (!has_reached_pause(self) && llk_tile_ids_find(self->ids, act->value, &spot))
            llk_game_choose(game, spot);
        break;
    case LLK_ACT_DESELECT:
        llk_game_deselect(game);
        break;
    case LLK_ACT_USE:
        llk_race_driver_use(self->driver, act->value);
        break;
    case LLK_ACT_AIM:
        if (act->value < llk_race_count_seats(race_of(self)))
            llk_race_driver_pick(self->driver, act->value);
        break;
    case LLK_ACT_LAND:
        llk_race_driver_land(self->driver);
        break;
    case LLK_ACT_ASK:
        g_signal_emit(self, signals[ASKED], 0);
        break;
    }
    catch_up(self);
}

/* A page gets the same leeway as any guest, and what it has not done by then is done for it. */
static void stop_waiting(LlkBrowser *self, gint64 resumed_ms)
{
    LlkRace *race = race_of(self);
    const gint64 now_ms = llk_race_get_time_ms(race);
    LlkAttack attack;

    if (self->resting)
        hear_until(self, now_ms);
    else if (now_ms - LLK_MAX_LAG_MS > resumed_ms)
        hear_until(self, now_ms - LLK_MAX_LAG_MS);
    if (self->channel != NULL &&
        llk_lane_get_incoming(llk_race_get_lane(race, llk_racer_get_number(self->racer)),
                              &attack) &&
        now_ms > MAX(attack.lands_ms, MAX(self->joined_ms, resumed_ms)) + LLK_GRACE_MS) {
        hear_until(self, now_ms);
        llk_race_driver_land(self->driver);
    }
}

/* FALSE if they come too fast. */
static gboolean play_all(LlkBrowser *self, const LlkPagePlay *message)
{
    const LlkClock *clock = llk_race_get_clock(race_of(self));

    /* Its timer may be a moment behind, with the faces still hidden. */
    if (llk_game_is_concealed(llk_racer_get_game(self->racer)))
        llk_race_tick(race_of(self));
    for (int i = self->n_acts - message->first; i < message->n_acts; i++) {
        if (!llk_allowance_take(&self->acts, clock->monotonic_ms(clock->data)))
            return FALSE;
        self->n_acts++;
        play(self, &message->acts[i]);
    }
    hear_until(self, message->time_ms);
    llk_referee_rule(race_of(self));
    return TRUE;
}

const char *llk_browser_hear(LlkBrowser *self, JsonObject *message, gint64 resumed_ms)
{
    LlkPagePlay read;

    if (!llk_message_is(message, "play"))
        return NULL;
    if (!llk_page_play_read(message, &read) || read.race_number > self->race_number)
        return "malformed";

    const gboolean is_current = read.race_number == self->race_number && self->racer != NULL;

    if (is_current && read.first > self->n_acts)
        return "malformed";
    /* Requests can overtake each other. */
    if (!is_current || read.time_ms >= self->latest_ms) {
        self->turned = read.turned;
        self->resting = read.resting;
        self->latest_ms = is_current ? read.time_ms : self->latest_ms;
    }
    if (is_current && !play_all(self, &read))
        return "too-fast";
    llk_browser_tick(self, resumed_ms);
    g_signal_emit(self, signals[HEARD], 0);
    return NULL;
}

void llk_browser_tick(LlkBrowser *self, gint64 resumed_ms)
{
    if (self->racer == NULL || !llk_race_is_on(race_of(self)))
        return;
    stop_waiting(self, resumed_ms);
    catch_up(self);
}

LlkBrowser *llk_browser_new(int member_id)
{
    LlkBrowser *self = g_object_new(LLK_TYPE_BROWSER, NULL);

    self->member_id = member_id;
    return self;
}

static void llk_browser_finalize(GObject *object)
{
    g_clear_object(&LLK_BROWSER(object)->ids);
    g_clear_object(&LLK_BROWSER(object)->driver);
    G_OBJECT_CLASS(llk_browser_parent_class)->finalize(object);
}

static void llk_browser_class_init(LlkBrowserClass *klass)
{
    static const char *const names[N_SIGNALS] = {"connected", "seated", "changed", "heard",
                                                 "asked"};

    G_OBJECT_CLASS(klass)->finalize = llk_browser_finalize;
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], LLK_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void llk_browser_init(LlkBrowser *self)
{
}

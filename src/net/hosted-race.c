#include "net/hosted-race.h"

#include "game/race/referee.h"

struct LlkHostedRace {
    LlkRace *race;
    int number;
    char *setup_text; /* NULL until it is needed with the present names */
    int n_renamings;
    char *entry_line; /* the latest, which nearly every guest is about to be sent */
    int entry_line_index;
    gint64 awake_ms;   /* the race time when this machine was last seen to run */
    gint64 resumed_ms; /* and when it last came out of a stall */
};

static void on_seats_changed(LlkHostedRace *self)
{
    g_clear_pointer(&self->setup_text, g_free);
    self->n_renamings++;
}

LlkHostedRace *llk_hosted_race_new(LlkRace *race, int number)
{
    const LlkRaceSetup *setup = llk_race_get_setup(race);
    LlkHostedRace *self = g_new(LlkHostedRace, 1);

    *self = (LlkHostedRace){g_object_ref(race), number, .awake_ms = -LLK_COUNTDOWN_MS};
    for (int seat = 0; seat < setup->n_seats; seat++)
        if (setup->seats[seat].kind == LLK_SEAT_PERSON &&
            llk_race_get_racer(race, seat) != llk_race_get_own_racer(race))
            llk_race_set_heard_ms(race, seat, llk_race_get_lane(race, seat)->start_ms);
    g_signal_connect_swapped(race, "seats-changed", G_CALLBACK(on_seats_changed), self);
    return self;
}

void llk_hosted_race_free(LlkHostedRace *self)
{
    g_signal_handlers_disconnect_by_data(self->race, self);
    g_object_unref(self->race);
    g_free(self->setup_text);
    g_free(self->entry_line);
    g_free(self);
}

static const char *format_entry(LlkHostedRace *self, int index)
{
    if (self->entry_line == NULL || self->entry_line_index != index) {
        g_autoptr(JsonObject) message = llk_message_new("entry");
        g_autofree char *text = llk_entry_format(llk_race_get_entry(self->race, index));

        json_object_set_string_member(message, "entry", text);
        g_free(self->entry_line);
        self->entry_line = llk_message_format(message);
        self->entry_line_index = index;
    }
    return self->entry_line;
}

static void send_clock(LlkHostedRace *self, LlkChannel *channel, LlkFeed *feed, const char *type)
{
    g_autoptr(JsonObject) message = llk_message_new(type);

    feed->paused = llk_race_is_paused(self->race);
    json_object_set_int_member(message, "time", llk_race_get_time_ms(self->race));
    llk_message_set_flag(message, "paused", feed->paused);
    llk_channel_send(channel, message);
}

static void feed_names(LlkHostedRace *self, LlkChannel *channel, LlkFeed *feed)
{
    if (feed->n_renamings == self->n_renamings || !llk_channel_may_send(channel))
        return;

    const LlkRaceSetup *setup = llk_race_get_setup(self->race);
    g_autoptr(JsonObject) message = llk_message_new("names");
    JsonArray *seats = json_array_new();

    for (int seat = 0; seat < setup->n_seats; seat++) {
        JsonObject *object = json_object_new();

        json_object_set_string_member(object, "name", setup->seats[seat].name);
        json_array_add_object_element(seats, object);
    }
    json_object_set_array_member(message, "seats", seats);
    llk_channel_send(channel, message);
    feed->n_renamings = self->n_renamings;
}

void llk_hosted_race_feed(LlkHostedRace *self, LlkChannel *channel, LlkFeed *feed, int seat)
{
    if (feed->race_number != self->number) {
        /* A race that is over means nothing to one who was not in it, unless it has an older one
         * to let go of. */
        if ((!llk_race_is_on(self->race) && seat == LLK_NO_SEAT && feed->race_number == 0) ||
            !llk_channel_may_send(channel))
            return;

        g_autoptr(JsonObject) message = llk_message_new("race");

        if (self->setup_text == NULL)
            self->setup_text = llk_race_setup_format(llk_race_get_setup(self->race));
        json_object_set_int_member(message, "race", self->number);
        json_object_set_int_member(message, "seat", seat);
        json_object_set_string_member(message, "setup", self->setup_text);
        llk_channel_send(channel, message);
        *feed = (LlkFeed){.race_number = self->number, .n_renamings = self->n_renamings};
    }
    feed_names(self, channel, feed);
    while (feed->n_entries < llk_race_count_entries(self->race)) {
        if (llk_channel_is_busy(channel))
            return;
        llk_channel_send_line(channel, format_entry(self, feed->n_entries++));
    }
    if (!feed->live) {
        feed->live = TRUE;
        feed->live_ms = llk_race_get_time_ms(self->race);
        send_clock(self, channel, feed, "live");
    } else if (feed->paused != llk_race_is_paused(self->race) && llk_channel_may_send(channel)) {
        send_clock(self, channel, feed, "clock");
    }
}

static gint64 note_awake(LlkHostedRace *self)
{
    const gint64 now_ms = llk_race_get_time_ms(self->race);

    if (now_ms - self->awake_ms > LLK_HOST_STALL_MS)
        self->resumed_ms = now_ms;
    return self->awake_ms = now_ms;
}

gint64 llk_hosted_race_note_awake(LlkHostedRace *self)
{
    note_awake(self);
    return self->resumed_ms;
}

void llk_hosted_race_tick(LlkHostedRace *self)
{
    if (note_awake(self) > LLK_MAX_RACE_MS)
        llk_referee_end(self->race);
}

static void hear_until(LlkHostedRace *self, int seat, gint64 time_ms)
{
    if (time_ms > llk_race_get_heard_ms(self->race, seat))
        llk_race_set_heard_ms(self->race, seat, time_ms);
}

static gboolean take_command(LlkHostedRace *self, const LlkEntry *entry, gint64 excused_ms)
{
    const LlkLane *lane = llk_race_get_lane(self->race, entry->seat);

    /* It crossed the word that the seat is out. */
    if (llk_lane_is_done(lane))
        return TRUE;
    if (llk_referee_judge(self->race, entry->seat, &entry->command, excused_ms) != LLK_FOUL_NONE ||
        lane->n_commands >= LLK_MAX_SEAT_ENTRIES || !llk_race_append(self->race, entry))
        return FALSE;
    hear_until(self, entry->seat, entry->command.time_ms);
    return TRUE;
}

gboolean llk_hosted_race_hear(LlkHostedRace *self, JsonObject *message, const LlkFeed *feed,
                              int seat)
{
    const gboolean is_entry = llk_message_is(message, "entry");
    const gboolean is_dated = is_entry || llk_message_is(message, "time");
    const gboolean is_seated =
        feed->live && feed->race_number == self->number && seat != LLK_NO_SEAT;
    const gint64 now_ms = note_awake(self);
    /* What a guest played waits behind its rejoining, and behind a stall of this machine. */
    const gint64 excused_ms = MAX(feed->live_ms, self->resumed_ms);
    LlkReader reader = llk_reader_of(message);
    g_auto(LlkEntry) entry = {0};

    if (is_seated && now_ms - LLK_MAX_LAG_MS > excused_ms)
        hear_until(self, seat, now_ms - LLK_MAX_LAG_MS);
    /* It crossed the start of this race, or its sender has nothing to promise. */
    if (is_dated && llk_reader_int(&reader, "race", is_entry, self->number) < self->number)
        return reader.ok;
    if (!is_seated)
        return !is_entry;
    if (is_entry)
        reader.ok &= llk_entry_parse(llk_reader_text(&reader, "entry"), &entry) &&
                     entry.kind == LLK_ENTRY_COMMAND && entry.seat == seat &&
                     take_command(self, &entry, excused_ms);
    else if (is_dated)
        hear_until(self, seat, llk_reader_int(&reader, "time", -LLK_COUNTDOWN_MS, G_MAXINT));
    else if (llk_message_is(message, "ping"))
        hear_until(self, seat, now_ms - LLK_PING_LAG_MS);
    llk_referee_rule(self->race);
    return reader.ok;
}

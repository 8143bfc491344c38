/* A guest's copy of the race. It takes its own seat's commands at once and all else in the host's
 * order, where its own come back as their receipt. */
#include "net/guest-private.h"

#define MAX_CLOCK_CORRECTION_MS 250

static gboolean is_shown(LlkGuestRoom *self)
{
    return self->race == llk_room_get_race(LLK_ROOM(self));
}

static gboolean is_own_command(LlkGuestRoom *self, const LlkEntry *entry)
{
    LlkRacer *own = llk_race_get_own_racer(self->race);

    return own != NULL && entry->kind == LLK_ENTRY_COMMAND &&
           entry->seat == llk_racer_get_number(own);
}

/* A promise to date no command earlier, without which the host can make no place final. */
void llk_guest_send_time(LlkGuestRoom *self)
{
    const gboolean promises = self->live && self->n_sent == self->ticket->commands->len;
    g_autoptr(JsonObject) message = llk_message_new("time");

    self->promised_ms = promises ? llk_race_get_time_ms(self->race) : 0;
    json_object_set_int_member(message, "race", promises ? self->ticket->race_number : 0);
    json_object_set_int_member(message, "time", self->promised_ms);
    llk_channel_send(self->channel, message);
}

static void answer_finishers(LlkGuestRoom *self)
{
    LlkRacer *own = llk_race_get_own_racer(self->race);
    const LlkLane *unplaced = llk_race_find_unplaced(self->race);

    if (unplaced == NULL || unplaced->progress_ms <= self->promised_ms || own == NULL ||
        !llk_lane_is_playing(llk_race_get_lane(self->race, llk_racer_get_number(own))))
        return;

    /* This clock is behind the host's by as long as `live` took to come. */
    const gint64 behind_ms = unplaced->progress_ms - llk_race_get_time_ms(self->race);

    if (behind_ms > MAX_CLOCK_CORRECTION_MS || !llk_channel_may_send(self->channel))
        return;
    if (behind_ms > 0)
        llk_race_set_time_ms(self->race, unplaced->progress_ms);
    llk_guest_send_time(self);
}

void llk_guest_send_commands(LlkGuestRoom *self)
{
    GPtrArray *commands = self->ticket->commands;

    while (self->live && self->n_sent < commands->len && !llk_channel_is_busy(self->channel) &&
           llk_channel_may_send(self->channel)) {
        g_autoptr(JsonObject) message = llk_message_new("entry");

        json_object_set_int_member(message, "race", self->ticket->race_number);
        json_object_set_string_member(message, "entry", commands->pdata[self->n_sent++]);
        llk_channel_send(self->channel, message);
    }
    if (self->live && self->n_sent == commands->len)
        answer_finishers(self);
}

/* A link that has gone silent is found out only after six seconds, but a board that was cleared
 * without the host's receipt must not claim a place meanwhile. */
void llk_guest_follow_contact(LlkGuestRoom *self)
{
    if (self->race == NULL)
        return;

    LlkRacer *own = llk_race_get_own_racer(self->race);
    const gboolean awaits_receipt = own != NULL && llk_racer_get_pairs_left(own) == 0 &&
                                    self->n_echoed < self->ticket->commands->len;

    llk_race_set_contact(self->race,
                         self->live && !awaits_receipt ? LLK_CONTACT_GOOD : LLK_CONTACT_BROKEN);
}

static void on_entry(LlkGuestRoom *self, const LlkEntry *entry)
{
    if (!is_own_command(self, entry))
        return;

    g_autofree char *text = llk_entry_format(entry);

    llk_ticket_add_command(self->ticket, self->store, text);
    llk_guest_send_commands(self);
    llk_guest_follow_contact(self);
}

void llk_guest_stop_hearing(LlkGuestRoom *self)
{
    if (self->race != NULL)
        g_signal_handlers_disconnect_by_func(self->race, G_CALLBACK(on_entry), self);
    g_clear_object(&self->race);
    self->live = FALSE;
}

gboolean llk_guest_take_race(LlkGuestRoom *self, JsonObject *message)
{
    const LlkClock *clock = llk_room_get_network(LLK_ROOM(self))->clock;
    LlkReader reader = llk_reader_of(message);
    const int number = llk_reader_int(&reader, "race", 1, G_MAXINT);
    g_autoptr(LlkRaceSetup) setup = llk_race_setup_parse(llk_reader_text(&reader, "setup"));

    if (setup == NULL || (self->race != NULL && number <= self->ticket->race_number))
        return FALSE;

    const int seat = llk_reader_int(&reader, "seat", LLK_NO_SEAT, setup->n_seats - 1);

    if (!reader.ok || (seat != LLK_NO_SEAT && setup->seats[seat].kind != LLK_SEAT_PERSON))
        return FALSE;
    llk_guest_stop_hearing(self);
    self->race = llk_race_new(setup, seat, clock);
    self->n_heard = 0;
    self->n_echoed = 0;
    if (number != self->ticket->race_number) {
        self->ticket->race_number = number;
        g_ptr_array_set_size(self->ticket->commands, 0);
        llk_ticket_save(self->ticket, self->store, clock);
    }
    return TRUE;
}

gboolean llk_guest_take_names(LlkGuestRoom *self, JsonObject *message)
{
    if (self->race == NULL)
        return FALSE;

    const guint count = (guint)llk_race_count_seats(self->race);
    const char *names[LLK_MAX_SEATS] = {NULL};
    LlkReader reader = llk_reader_of(message);
    JsonArray *seats = llk_reader_array(&reader, "seats", count, count);

    for (guint i = 0; reader.ok && i < count; i++) {
        LlkReader seat = llk_reader_of_element(seats, i);

        names[i] = llk_reader_name(&seat, "name");
        reader.ok = seat.ok;
    }
    if (reader.ok)
        llk_race_rename(self->race, names);
    return reader.ok;
}

/* Before the race is shown, this is the seat's past, of which the host has the last word. */
static gboolean take_own_command(LlkGuestRoom *self, const LlkEntry *entry)
{
    GPtrArray *commands = self->ticket->commands;
    g_autofree char *text = llk_entry_format(entry);
    const guint index = self->n_echoed++;
    const gboolean known = index < commands->len && g_str_equal(text, commands->pdata[index]);

    if (is_shown(self)) {
        llk_guest_follow_contact(self);
        return known;
    }
    if (!known) {
        g_ptr_array_set_size(commands, (int)index);
        g_ptr_array_add(commands, g_steal_pointer(&text));
    }
    return llk_race_append(self->race, entry);
}

static gboolean is_within_limit(LlkGuestRoom *self, const LlkEntry *entry)
{
    return entry->seat >= 0 && entry->seat < llk_race_count_seats(self->race) &&
           (entry->kind != LLK_ENTRY_COMMAND || is_own_command(self, entry) ||
            llk_race_get_lane(self->race, entry->seat)->n_commands < LLK_MAX_SEAT_ENTRIES);
}

gboolean llk_guest_take_entry(LlkGuestRoom *self, JsonObject *message)
{
    LlkReader reader = llk_reader_of(message);
    g_auto(LlkEntry) entry = {0};

    if (self->race == NULL || !llk_entry_parse(llk_reader_text(&reader, "entry"), &entry) ||
        !is_within_limit(self, &entry))
        return FALSE;
    self->n_heard++;
    if (is_own_command(self, &entry))
        return self->n_echoed < LLK_MAX_SEAT_ENTRIES && take_own_command(self, &entry);
    if (!llk_race_append(self->race, &entry))
        return FALSE;
    llk_guest_send_commands(self);
    return TRUE;
}

/* The moves that a killed game had made, and the host never got. */
static void replay_unsent(LlkGuestRoom *self)
{
    GPtrArray *commands = self->ticket->commands;

    for (guint i = self->n_echoed; i < commands->len; i++) {
        g_auto(LlkEntry) entry = {0};

        if (!llk_entry_parse(commands->pdata[i], &entry) || !is_own_command(self, &entry) ||
            !llk_race_append(self->race, &entry))
            g_ptr_array_set_size(commands, (int)i);
    }
    llk_ticket_save(self->ticket, self->store, llk_room_get_network(LLK_ROOM(self))->clock);
}

/* Never back: the message may have been slow, or this seat may have played through a pause. */
static void advance_to(LlkGuestRoom *self, gint64 time_ms)
{
    if (llk_race_get_time_ms(self->race) < time_ms)
        llk_race_set_time_ms(self->race, time_ms);
}

static void show_race(LlkGuestRoom *self, gint64 time_ms)
{
    LlkRacer *own = llk_race_get_own_racer(self->race);

    llk_race_set_time_ms(self->race, time_ms);
    replay_unsent(self);
    if (self->ticket->commands->len > 0 && own != NULL)
        advance_to(self, llk_log_elapsed_ms(llk_game_get_log(llk_racer_get_game(own))));
    g_signal_connect_swapped(self->race, "entry", G_CALLBACK(on_entry), self);
    llk_room_set_race(LLK_ROOM(self), self->race, LLK_DRIVE_OWN_SEAT);
}

gboolean llk_guest_take_clock(LlkGuestRoom *self, JsonObject *message)
{
    LlkReader reader = llk_reader_of(message);
    const int time_ms = llk_reader_int(&reader, "time", -LLK_COUNTDOWN_MS, G_MAXINT);
    const gboolean paused = llk_reader_flag(&reader, "paused");

    /* The first is `live`, and only the first. */
    if (!reader.ok || self->race == NULL || self->live == llk_message_is(message, "live"))
        return FALSE;
    if (!is_shown(self))
        show_race(self, time_ms);
    advance_to(self, time_ms);
    llk_race_set_paused(self->race, paused);
    if (!self->live) {
        self->live = TRUE;
        self->n_sent = self->n_echoed;
        self->promised_ms = -1;
    }
    llk_guest_send_commands(self);
    llk_guest_follow_contact(self);
    return TRUE;
}

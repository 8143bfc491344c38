/* A guest's copy of the race. It takes its own seat's commands at once and all else in the host's
 * order, where its own come back as their receipt. */
#include "net/guest-private.h"

#include "game/race/referee.h"

/* A clock that is nearly right is left alone, so that the time shown does not jump. */
#define CLOCK_TOLERANCE_MS 250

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

/* The host's clock stops while its machine sleeps, and it takes no command from its future. */
static gboolean is_due(LlkGuestRoom *self, const char *text)
{
    g_auto(LlkEntry) entry = {0};

    return llk_entry_parse(text, &entry) &&
           entry.command.time_ms <= llk_race_get_time_ms(self->race) + LLK_CLOCK_SLACK_MS / 2;
}

void llk_guest_send_commands(LlkGuestRoom *self)
{
    GPtrArray *commands = self->ticket->commands;

    while (self->live && self->n_sent < commands->len && !llk_channel_is_busy(self->channel) &&
           is_due(self, commands->pdata[self->n_sent]) && llk_channel_may_send(self->channel)) {
        g_autoptr(JsonObject) message = llk_message_new("entry");

        json_object_set_int_member(message, "race", self->ticket->race_number);
        json_object_set_string_member(message, "entry", commands->pdata[self->n_sent++]);
        llk_channel_send(self->channel, message);
    }
}

static void on_entry(LlkGuestRoom *self, const LlkEntry *entry)
{
    if (!is_own_command(self, entry))
        return;

    g_autofree char *text = llk_entry_format(entry);

    llk_ticket_add_command(self->ticket, self->store, text);
    llk_guest_send_commands(self);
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

/* Before the race is shown, this is the seat's past, of which the host has the last word. */
static gboolean take_own_command(LlkGuestRoom *self, const LlkEntry *entry)
{
    GPtrArray *commands = self->ticket->commands;
    g_autofree char *text = llk_entry_format(entry);
    const guint index = self->n_echoed++;
    const gboolean known = index < commands->len && g_str_equal(text, commands->pdata[index]);

    if (is_shown(self))
        return known;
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
            llk_racer_count_commands(llk_race_get_racer(self->race, entry->seat)) <
                LLK_MAX_SEAT_ENTRIES);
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
    return llk_race_append(self->race, &entry);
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

gboolean llk_guest_take_live(LlkGuestRoom *self, JsonObject *message)
{
    LlkReader reader = llk_reader_of(message);
    const int time_ms = llk_reader_int(&reader, "time", -LLK_COUNTDOWN_MS, G_MAXINT);

    if (!reader.ok || self->race == NULL || self->live)
        return FALSE;
    if (!is_shown(self)) {
        replay_unsent(self);
        g_signal_connect_swapped(self->race, "entry", G_CALLBACK(on_entry), self);
        llk_race_set_time_ms(self->race, time_ms);
        llk_room_set_race(LLK_ROOM(self), self->race, LLK_DRIVE_OWN_SEAT);
    } else if (ABS(llk_race_get_time_ms(self->race) - time_ms) > CLOCK_TOLERANCE_MS) {
        llk_race_set_time_ms(self->race, time_ms);
    }
    self->live = TRUE;
    self->n_sent = self->n_echoed;
    llk_guest_send_commands(self);
    return TRUE;
}

void llk_guest_race_alone(LlkGuestRoom *self)
{
    LlkRoom *room = LLK_ROOM(self);
    LlkRace *race = llk_room_get_race(room);

    llk_guest_stop_hearing(self);
    if (!llk_race_is_on(race))
        return;
    for (int seat = 0; seat < llk_race_count_seats(race); seat++)
        if (seat != llk_room_get_own_seat(room))
            llk_referee_retire(race, seat);
    llk_race_driver_set_flags(llk_room_get_driver(room), LLK_DRIVE_REFEREE);
}

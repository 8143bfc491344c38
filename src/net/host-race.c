/* The host's race: dealing it, telling it to each guest, and judging what they play. */
#include "net/host-private.h"

#include "game/race/referee.h"
#include "game/race/results.h"

G_STATIC_ASSERT(LLK_MAX_PLAYERS == LLK_MAX_SEATS);
G_STATIC_ASSERT(LLK_MAX_PLAYER_NAME == LLK_MAX_SEAT_NAME_CHARS);
G_STATIC_ASSERT(LLK_MAX_HEAD_START * 1000 <= LLK_MAX_HEAD_START_MS);

static LlkRace *race_of(LlkHostRoom *self)
{
    return llk_room_get_race(LLK_ROOM(self));
}

static const char *format_entry(LlkHostRoom *self, int index)
{
    if (self->entry_line == NULL || self->entry_line_index != index) {
        g_autoptr(JsonObject) message = llk_message_new("entry");
        g_autofree char *text = llk_entry_format(llk_race_get_entry(race_of(self), index));

        json_object_set_string_member(message, "entry", text);
        g_free(self->entry_line);
        self->entry_line = llk_message_format(message);
        self->entry_line_index = index;
    }
    return self->entry_line;
}

static void send_setup(LlkVisitor *visitor)
{
    g_autoptr(JsonObject) message = llk_message_new("race");

    json_object_set_int_member(message, "race", visitor->host->race_number);
    json_object_set_int_member(message, "seat", visitor->attendee->facts.seat);
    json_object_set_string_member(message, "setup", visitor->host->race_text);
    llk_channel_send(visitor->channel, message);
    visitor->race_number = visitor->host->race_number;
    visitor->n_entries = 0;
    visitor->live = FALSE;
}

static void send_live(LlkVisitor *visitor)
{
    g_autoptr(JsonObject) message = llk_message_new("live");

    visitor->live = TRUE;
    visitor->live_ms = llk_race_get_time_ms(race_of(visitor->host));
    json_object_set_int_member(message, "time", visitor->live_ms);
    llk_channel_send(visitor->channel, message);
}

void llk_host_send_race(LlkVisitor *visitor)
{
    LlkHostRoom *host = visitor->host;
    LlkRace *race = race_of(host);

    if (race == NULL)
        return;
    if (visitor->race_number != host->race_number) {
        /* A race that is over means nothing to one who was not in it, unless it has an older one
         * to let go of. */
        if (!llk_race_is_on(race) && visitor->attendee->facts.seat == LLK_NO_SEAT &&
            visitor->race_number == 0)
            return;
        if (!llk_channel_may_send(visitor->channel))
            return;
        send_setup(visitor);
    }
    while (visitor->n_entries < llk_race_count_entries(race)) {
        if (llk_channel_is_busy(visitor->channel))
            return;
        llk_channel_send_line(visitor->channel, format_entry(host, visitor->n_entries++));
    }
    if (!visitor->live)
        send_live(visitor);
}

void llk_host_note_awake(LlkHostRoom *self)
{
    if (race_of(self) == NULL)
        return;

    const gint64 now_ms = llk_race_get_time_ms(race_of(self));

    if (now_ms - self->awake_ms > LLK_HOST_STALL_MS)
        self->resumed_ms = now_ms;
    self->awake_ms = now_ms;
}

/* A guest's landing of an attack waits behind all that it played before. That is held up while this
 * machine stalls, and after it has slept, each command until this clock has caught up with it. */
static gint64 get_excused_ms(LlkVisitor *visitor)
{
    const gint64 played_ms = MIN(visitor->played_ms, visitor->live_ms + LLK_MAX_LEAD_MS);

    llk_host_note_awake(visitor->host);
    return MAX(MAX(visitor->live_ms, played_ms), visitor->host->resumed_ms);
}

static LlkEntryVerdict take_command(LlkVisitor *visitor, const LlkEntry *entry)
{
    LlkRace *race = race_of(visitor->host);
    LlkRacer *racer = llk_race_get_racer(race, entry->seat);

    /* It crossed the word that the seat is out. */
    if (llk_racer_is_done(racer))
        return LLK_ENTRY_TAKEN;

    const LlkFoul foul =
        llk_referee_judge(race, entry->seat, &entry->command, get_excused_ms(visitor));

    if (foul == LLK_FOUL_FUTURE &&
        entry->command.time_ms <= llk_race_get_time_ms(race) + LLK_MAX_LEAD_ON_LINK_MS)
        return LLK_ENTRY_EARLY;
    if (foul != LLK_FOUL_NONE || llk_racer_count_commands(racer) >= LLK_MAX_SEAT_ENTRIES ||
        !llk_race_append(race, entry))
        return LLK_ENTRY_FOUL;
    llk_referee_rule(race);
    return LLK_ENTRY_TAKEN;
}

LlkEntryVerdict llk_host_take_entry(LlkVisitor *visitor, JsonObject *message)
{
    LlkReader reader = llk_reader_of(message);
    const int current = visitor->host->race_number;
    const int number = llk_reader_int(&reader, "race", 1, current);
    const char *text = llk_reader_text(&reader, "entry");
    g_auto(LlkEntry) entry = {0};

    if (!reader.ok || !llk_entry_parse(text, &entry) || entry.kind != LLK_ENTRY_COMMAND)
        return LLK_ENTRY_FOUL;
    /* It crossed the start of the next race. */
    if (number < current)
        return LLK_ENTRY_TAKEN;
    if (!visitor->live || entry.seat == LLK_NO_SEAT || entry.seat != visitor->attendee->facts.seat)
        return LLK_ENTRY_FOUL;
    return take_command(visitor, &entry);
}

static void count_win(LlkHostRoom *self, int seat)
{
    self->has_winner = TRUE;
    for (guint i = 0; i < self->attendees->len; i++) {
        LlkMemberFacts *facts = &((LlkAttendee *)self->attendees->pdata[i])->facts;

        facts->wins += facts->seat == seat;
    }
    llk_host_publish(self);
}

static void on_entry(LlkHostRoom *self, const LlkEntry *entry)
{
    LLK_ROOM_TURN(self);

    llk_host_update_visitors(self);
    if (entry->kind == LLK_ENTRY_FINISH && !self->has_winner)
        count_win(self, entry->seat);
}

static void on_phase(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    llk_host_forget_the_gone(self);
    llk_host_publish(self);
}

/* A setup of the computer rivals alone, for their paces. */
static LlkRaceSetup *make_rivals(LlkHostRoom *self, const LlkRaceSetup *board)
{
    const int count = llk_room_get_options(LLK_ROOM(self))->rivals;
    LlkRaceSetup *rivals = llk_race_setup_copy(board);

    if (count > 0)
        llk_race_setup_add_rivals(rivals, count, self->options.strength,
                                  llk_race_results_get_pace_to_match(self->store, board));
    return rivals;
}

static void seat_everyone(LlkHostRoom *self, LlkRaceSetup *setup)
{
    g_autoptr(LlkRaceSetup) rivals = make_rivals(self, setup);
    int next_rival = 0;

    setup->strength = self->options.strength;
    for (guint i = 0; i < self->attendees->len; i++) {
        LlkAttendee *attendee = self->attendees->pdata[i];
        LlkMemberFacts *facts = &attendee->facts;

        facts->seat = LLK_NO_SEAT;
        if (!llk_attendee_plays_next(attendee))
            continue;

        LlkSeat seat =
            facts->computer ? rivals->seats[next_rival++] : (LlkSeat){.kind = LLK_SEAT_PERSON};

        llk_seat_set_name(&seat, facts->name);
        seat.picture = facts->picture;
        seat.head_start_ms = facts->head_start * 1000;
        facts->seat = llk_race_setup_add_seat(setup, &seat);
    }
}

void llk_host_room_start_with(LlkHostRoom *self, const LlkRaceSetup *board)
{
    LLK_ROOM_TURN(self);

    if (self->listener == NULL)
        return;
    llk_job_cancel(&self->deal);
    llk_host_publish(self);
    if (!self->can_start)
        return;
    llk_host_room_end_race(self);

    g_autoptr(LlkRaceSetup) setup = llk_race_setup_copy(board);
    g_autoptr(LlkRace) race = NULL;

    seat_everyone(self, setup);
    race = llk_race_new(setup, ((LlkAttendee *)self->attendees->pdata[0])->facts.seat,
                        llk_room_get_network(LLK_ROOM(self))->clock);
    self->race_number++;
    self->has_winner = FALSE;
    self->awake_ms = self->resumed_ms = -LLK_COUNTDOWN_MS;
    for (guint i = 0; i < self->visitors->len; i++)
        ((LlkVisitor *)self->visitors->pdata[i])->played_ms = 0;
    g_clear_pointer(&self->entry_line, g_free);
    g_free(self->race_text);
    self->race_text = llk_race_setup_format(setup);
    llk_room_set_race(LLK_ROOM(self), race, LLK_DRIVE_ALL);
    g_signal_connect_swapped(race, "entry", G_CALLBACK(on_entry), self);
    g_signal_connect_swapped(race, "notify::phase", G_CALLBACK(on_phase), self);
    llk_host_publish(self);
}

static void on_dealt(gpointer owner, LlkRaceSetup *setup, const GError *error)
{
    LlkHostRoom *self = owner;
    LLK_ROOM_TURN(self);

    if (setup != NULL) {
        llk_host_room_start_with(self, setup);
    } else {
        llk_host_publish(self);
        llk_host_report_failure(self, error->message);
    }
}

void llk_host_room_start(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    if (!self->can_start)
        return;
    llk_race_thing_look_up(&self->options.thing, self->store, NULL);
    llk_race_options_start_deal(&self->options, self->store, llk_random_next(&self->random),
                                &self->deal, on_dealt, self);
    llk_job_wait(&self->deal, llk_room_get_network(LLK_ROOM(self))->clock->patience_ms);
    llk_host_publish(self);
}

void llk_host_room_end_race(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    if (self->listener != NULL && race_of(self) != NULL)
        llk_referee_end(race_of(self));
}

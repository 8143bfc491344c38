/* How a host deals, starts, pauses and ends the room's races. */
#include "game/race/dealer.h"
#include "game/race/race-results.h"
#include "game/race/referee.h"
#include "game/race/turn.h"
#include "net/host-private.h"

static void on_entry(LlkHostRoom *self, const LlkEntry *entry, LlkRace *race)
{
    LLK_ROOM_TURN(self);

    llk_host_update_guests(self);
    if (entry->kind != LLK_ENTRY_FINISH && entry->kind != LLK_ENTRY_REMOVE &&
        entry->kind != LLK_ENTRY_RESTORE)
        return;
    llk_attendees_count_win(&self->attendees, race);
    llk_host_publish(self);
}

static void on_phase(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    llk_attendees_forget_the_gone(&self->attendees, race_of(self));
    llk_host_publish(self);
}

void llk_host_room_start_with(LlkHostRoom *self, const LlkRaceSetup *board)
{
    LLK_ROOM_TURN(self);

    if (self->door == NULL)
        return;
    llk_job_cancel(&self->deal);
    llk_host_publish(self);
    if (!llk_host_room_can_start(self))
        return;
    llk_host_room_end_race(self);

    const int n_rivals = llk_room_get_options(LLK_ROOM(self))->rivals;
    g_autoptr(LlkRaceSetup) setup = llk_race_setup_copy(board);
    g_autoptr(LlkRaceSetup) rivals = llk_race_setup_copy(board);

    if (n_rivals > 0)
        llk_race_setup_add_rivals(rivals, n_rivals, self->options.strength,
                                  llk_race_results_get_pace_to_match(self->store, board));
    setup->strength = self->options.strength;
    llk_attendees_seat(&self->attendees, setup, rivals);

    g_autoptr(LlkRace) race = llk_race_new(setup, self->attendees.at[0]->facts.seat,
                                           llk_room_get_network(LLK_ROOM(self))->clock);

    g_clear_pointer(&self->hosted, llk_hosted_race_free);
    self->hosted = llk_hosted_race_new(race, ++self->race_number);
    llk_reporter_follow_race(self->reporter, race);
    llk_room_set_race(LLK_ROOM(self), race, LLK_DRIVE_ALL);
    g_signal_connect_swapped(race, "entry", G_CALLBACK(on_entry), self);
    g_signal_connect_swapped(race, "notify::phase", G_CALLBACK(on_phase), self);
    llk_host_publish(self);
}

static void follow_turn(LlkHostRoom *self, const LlkEntry *entry, LlkRace *race)
{
    if (llk_race_turn_hear(&self->dealt_from, self->store, race, entry))
        llk_host_room_set_options(self, &self->options);
}

static void on_dealt(gpointer owner, LlkRaceSetup *setup, const GError *error)
{
    LlkHostRoom *self = owner;
    LLK_ROOM_TURN(self);

    if (setup != NULL) {
        const int number = self->race_number;

        llk_host_room_start_with(self, setup);
        if (self->race_number != number)
            g_signal_connect_object(race_of(self), "entry", G_CALLBACK(follow_turn), self,
                                    G_CONNECT_SWAPPED);
    } else {
        llk_host_publish(self);
        g_signal_emit_by_name(self, "failed", error->message);
    }
}

static void deal(LlkHostRoom *self, LlkRacePlan *plan)
{
    llk_race_dealer_start_plan(&self->options, plan, llk_random_next(&self->random), &self->deal,
                               on_dealt, self);
    llk_job_wait(&self->deal, llk_room_get_network(LLK_ROOM(self))->clock->patience_ms);
    llk_host_publish(self);
}

void llk_host_room_start(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    if (!llk_host_room_can_start(self))
        return;
    llk_race_thing_look_up(&self->options.thing, self->store, NULL);
    self->dealt_from = self->options.thing;
    deal(self, llk_race_thing_plan_next(&self->dealt_from, self->store));
}

void llk_host_room_start_on_words(LlkHostRoom *self, const LlkWords *board, const char *title)
{
    LLK_ROOM_TURN(self);

    if (!llk_host_room_can_start(self))
        return;
    self->dealt_from = (LlkRaceThing){0};
    deal(self, llk_race_plan_new_for_words(board, title));
}

LlkReporter *llk_host_room_get_reporter(LlkHostRoom *self)
{
    return self->reporter;
}

void llk_host_room_set_paused(LlkHostRoom *self, gboolean paused)
{
    LLK_ROOM_TURN(self);

    if (self->door == NULL || !llk_race_is_on(race_of(self)))
        return;
    llk_race_set_paused(race_of(self), paused);
    llk_host_update_guests(self);
}

void llk_host_room_end_race(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    if (self->door != NULL && race_of(self) != NULL)
        llk_referee_end(race_of(self));
}

#pragma once

#include "game/race/race.h"
#include "net/channel.h"

/* The host's copy of a race as its guests meet it: what each is sent, and what each may play. */
typedef struct LlkHostedRace LlkHostedRace;

/* How much of it one connection has been told. That is kept as a position, not as text, so a guest
 * that reads slowly costs no memory. */
typedef struct {
    int race_number;
    int n_entries;
    int n_renamings;
    gboolean live;   /* it has been told that it is up to date */
    gboolean paused; /* as it was last told */
    gint64 live_ms;  /* the race time when it was told to be up to date */
} LlkFeed;

/* Every person's seat but the race's own is a guest's. */
LlkHostedRace *llk_hosted_race_new(LlkRace *race, int number);
void llk_hosted_race_free(LlkHostedRace *self);

/* Sends what the channel has room for. `seat` may be LLK_NO_SEAT, here and below. */
void llk_hosted_race_feed(LlkHostedRace *self, LlkChannel *channel, LlkFeed *feed, int seat);
/* Takes any message from a guest, and returns FALSE for a foul. */
gboolean llk_hosted_race_hear(LlkHostedRace *self, JsonObject *message, const LlkFeed *feed,
                              int seat);
/* Notes that this machine is running, and returns the race time at which it last came out of a
 * stall. */
gint64 llk_hosted_race_note_awake(LlkHostedRace *self);
void llk_hosted_race_tick(LlkHostedRace *self); /* every LLK_TICK_MS */

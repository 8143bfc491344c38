#include "game/race/race.h"

#include "game/derived.h"

/* Neck and neck, the lead changes with every pair, and that is not news. */
#define LEAD_QUIET_MS 4000

struct _LlkRace {
    GObject parent_instance;
    LlkRaceLog *log;
    const LlkRaceSetup *setup;
    LlkRacer *racers[LLK_MAX_SEATS];
    LlkRacer *own;
    gint64 heard_ms[LLK_MAX_SEATS];
    LlkContact contact;

    LlkStopwatch watch;
    LlkStopwatch pauses;
    gboolean paused;
    gboolean held;
    gint64 provisional_ms; /* from when the standings are, or LLK_NEVER */

    int telling; /* depth of signals under way */
    gboolean told_of_attack[LLK_MAX_SEATS];
    gboolean told_of_closing[LLK_MAX_SEATS];
    gboolean told_leading[LLK_MAX_SEATS];
    gint64 lead_quiet_until_ms[LLK_MAX_SEATS];
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkRace, llk_race, G_TYPE_OBJECT)

const LlkRaceSetup *llk_race_get_setup(LlkRace *self)
{
    return self->setup;
}

const LlkClock *llk_race_get_clock(LlkRace *self)
{
    return self->watch.clock;
}

int llk_race_count_seats(LlkRace *self)
{
    return self->setup->n_seats;
}

LlkRacer *llk_race_get_racer(LlkRace *self, int seat)
{
    g_assert(seat >= 0 && seat < self->setup->n_seats);

    return self->racers[seat];
}

const LlkLane *llk_race_get_lane(LlkRace *self, int seat)
{
    return llk_race_log_lane(self->log, seat);
}

LlkRacer *llk_race_get_own_racer(LlkRace *self)
{
    return self->own;
}

LlkRacer *llk_race_get_racer_in_place(LlkRace *self, int place)
{
    return self->racers[llk_race_log_lane_in_place(self->log, place)->seat];
}

int llk_race_count_places(LlkRace *self)
{
    return llk_race_log_count_places(self->log);
}

int llk_race_count_podium(LlkRace *self)
{
    int count = 0;

    while (count < LLK_PODIUM_PLACES && count < llk_race_count_places(self) &&
           llk_race_log_lane_in_place(self->log, count + 1)->pairs_left <
               (int)self->setup->proof->len)
        count++;
    return count;
}

int llk_race_count_entries(LlkRace *self)
{
    return llk_race_log_length(self->log);
}

const LlkEntry *llk_race_get_entry(LlkRace *self, int index)
{
    return llk_race_log_entry(self->log, index);
}

/* NULL for a spectator. */
static const LlkLane *get_own_lane(LlkRace *self)
{
    return self->own != NULL ? llk_race_get_lane(self, llk_racer_get_number(self->own)) : NULL;
}

gint64 llk_race_get_time_ms(LlkRace *self)
{
    return llk_stopwatch_peek(&self->watch, LLK_MAX_TIME_MS);
}

gint64 llk_race_get_paused_ms(LlkRace *self)
{
    return llk_stopwatch_peek(&self->pauses, LLK_MAX_TIME_MS);
}

static gint64 get_ms_to_start(LlkRace *self)
{
    return (self->own != NULL ? get_own_lane(self)->start_ms : 0) - self->watch.elapsed_ms;
}

LlkRacePhase llk_race_get_phase(LlkRace *self)
{
    if (llk_race_log_is_over(self->log) ||
        (self->contact == LLK_CONTACT_LOST &&
         (self->own == NULL || !llk_lane_is_playing(get_own_lane(self)))))
        return LLK_RACE_OVER;
    return get_ms_to_start(self) > 0 ? LLK_RACE_COUNTING : LLK_RACE_RUNNING;
}

gboolean llk_race_is_on(LlkRace *self)
{
    return self != NULL && llk_race_get_phase(self) != LLK_RACE_OVER;
}

int llk_race_get_countdown(LlkRace *self)
{
    return llk_race_get_phase(self) == LLK_RACE_COUNTING
               ? (int)((get_ms_to_start(self) + 999) / 1000)
               : 0;
}

int llk_race_get_seconds(LlkRace *self)
{
    return (int)(MAX(self->watch.elapsed_ms, 0) / 1000);
}

gboolean llk_race_is_paused(LlkRace *self)
{
    return self->paused && llk_race_is_on(self);
}

gboolean llk_race_is_running(LlkRace *self)
{
    return !self->paused && !self->held && llk_race_is_on(self);
}

int llk_race_get_leader(LlkRace *self)
{
    return llk_race_log_lane_in_place(self->log, 1)->seat;
}

const LlkLane *llk_race_find_unplaced(LlkRace *self)
{
    for (int place = 1; place <= self->setup->n_seats; place++) {
        const LlkLane *lane = llk_race_log_lane_in_place(self->log, place);

        if (!llk_lane_is_done(lane))
            return lane->pairs_left == 0 ? lane : NULL;
    }
    return NULL;
}

gboolean llk_race_is_provisional(LlkRace *self)
{
    return self->watch.elapsed_ms >= self->provisional_ms && llk_race_find_unplaced(self) != NULL;
}

gboolean llk_race_has_result(LlkRace *self)
{
    return llk_race_has_result_for(self, self->own);
}

gboolean llk_race_has_result_for(LlkRace *self, LlkRacer *racer)
{
    const LlkLane *own =
        racer != NULL ? llk_race_get_lane(self, llk_racer_get_number(racer)) : NULL;

    if (own != NULL && own->removed)
        return FALSE;
    return llk_race_get_phase(self) == LLK_RACE_OVER ||
           (own != NULL &&
            (llk_lane_is_done(own) || (own->pairs_left == 0 && llk_race_is_provisional(self))));
}

gboolean llk_race_knows_places(LlkRace *self)
{
    const LlkLane *own = get_own_lane(self);

    if (own != NULL && llk_lane_is_done(own))
        return !own->removed && (own->pairs_left == 0 || !llk_log_is_won(own->log));
    return own == NULL || self->contact == LLK_CONTACT_GOOD;
}

LlkContact llk_race_get_contact(LlkRace *self)
{
    return self->contact;
}

gint64 llk_race_get_heard_ms(LlkRace *self, int seat)
{
    return self->heard_ms[seat];
}

void llk_race_set_heard_ms(LlkRace *self, int seat, gint64 time_ms)
{
    self->heard_ms[seat] = time_ms;
}

gint64 llk_race_get_next_attack_ms(LlkRace *self, int seat)
{
    const LlkLane *lane = llk_race_get_lane(self, seat);

    return llk_lane_is_playing(lane) && !lane->is_ghost && self->contact != LLK_CONTACT_LOST
               ? lane->next_attack_ms
               : LLK_NEVER;
}

int llk_race_get_default_target(LlkRace *self, int seat)
{
    for (int place = 1; place <= self->setup->n_seats; place++) {
        const int target = llk_race_log_lane_in_place(self->log, place)->seat;

        if (target != seat && llk_race_get_next_attack_ms(self, target) != LLK_NEVER)
            return target;
    }
    return LLK_NO_SEAT;
}

gboolean llk_race_get_unanswered(LlkRace *self, int seat, LlkAttack *attack)
{
    const GArray *unanswered = llk_race_get_lane(self, seat)->unanswered;

    if (unanswered->len > 0)
        *attack = g_array_index(unanswered, LlkAttack, 0);
    return unanswered->len > 0;
}

static int get_phase(gpointer self)
{
    return (int)llk_race_get_phase(self);
}

static int get_contact(gpointer self)
{
    return (int)llk_race_get_contact(self);
}

static const LlkDerived properties[] = {
    {"phase", G_TYPE_INT, get_phase},
    {"countdown", G_TYPE_INT, LLK_GETTER(llk_race_get_countdown)},
    {"seconds", G_TYPE_INT, LLK_GETTER(llk_race_get_seconds)},
    {"paused", G_TYPE_BOOLEAN, LLK_GETTER(llk_race_is_paused)},
    {"running", G_TYPE_BOOLEAN, LLK_GETTER(llk_race_is_running)},
    {"leader", G_TYPE_INT, LLK_GETTER(llk_race_get_leader)},
    {"contact", G_TYPE_INT, get_contact},
    {"provisional", G_TYPE_BOOLEAN, LLK_GETTER(llk_race_is_provisional)},
    {0},
};

static void tell_of_seat(LlkRace *self, int seat)
{
    LlkRacer *racer = self->racers[seat];
    LlkAttack attack;

    llk_racer_update(racer);
    if (!self->told_of_attack[seat] && llk_racer_get_threat(racer) != LLK_ITEM_NONE &&
        llk_lane_get_incoming(llk_race_get_lane(self, seat), &attack)) {
        self->told_of_attack[seat] = TRUE;
        g_signal_emit_by_name(self, "attack-warned", &attack);
    }
    if (!self->told_of_closing[seat] && !llk_racer_is_removed(racer) &&
        llk_racer_get_pairs_left(racer) <= LLK_LAST_PAIRS &&
        self->setup->proof->len > LLK_LAST_PAIRS) {
        self->told_of_closing[seat] = TRUE;
        g_signal_emit_by_name(self, "closing-in", racer);
    }
}

static void tell_of_lead(LlkRace *self, int seat)
{
    const LlkLane *lane = llk_race_get_lane(self, seat);
    const gboolean leading = lane->place == 1 && lane->pairs_left < (int)self->setup->proof->len;

    if (leading == self->told_leading[seat] || self->setup->seats[seat].kind != LLK_SEAT_PERSON ||
        !llk_lane_is_playing(lane) || !llk_race_knows_places(self) ||
        self->watch.elapsed_ms < self->lead_quiet_until_ms[seat])
        return;
    self->told_leading[seat] = leading;
    self->lead_quiet_until_ms[seat] = self->watch.elapsed_ms + LEAD_QUIET_MS;
    g_signal_emit_by_name(self, leading ? "lead-taken" : "lead-lost", self->racers[seat]);
}

static void sample(LlkRace *self)
{
    llk_stopwatch_sample(&self->watch, LLK_MAX_TIME_MS);
    self->watch.running = llk_race_is_running(self);
    llk_stopwatch_sample(&self->pauses, LLK_MAX_TIME_MS);
    self->pauses.running = llk_race_is_paused(self);
    for (int i = 0; i < self->setup->n_seats; i++)
        llk_racer_follow_watch(self->racers[i], &self->watch);
    if (llk_race_find_unplaced(self) == NULL)
        self->provisional_ms = LLK_NEVER;
    else
        self->provisional_ms = MIN(self->provisional_ms, self->watch.elapsed_ms + LLK_SETTLING_MS);
}

/* Tells of whatever differs from what was last told. */
static void update(LlkRace *self)
{
    g_object_ref(self);
    self->telling++;
    sample(self);
    for (int seat = 0; seat < self->setup->n_seats; seat++)
        tell_of_seat(self, seat);
    for (int seat = 0; seat < self->setup->n_seats; seat++)
        tell_of_lead(self, seat);
    llk_derived_notify(self, properties, self->known);
    self->telling--;
    g_object_unref(self);
}

static void tell_of_command(LlkRace *self, const LlkEntry *entry, const LlkRaceEffect *effect)
{
    const LlkCommandKind kind = entry->command.kind;

    if (effect->earned != LLK_ITEM_NONE)
        g_signal_emit_by_name(self, "item-earned", self->racers[entry->seat], effect->earned);
    if (kind == LLK_COMMAND_USE)
        g_signal_emit_by_name(self, "item-used", self->racers[entry->seat], &entry->command);
    if (kind == LLK_COMMAND_HIT || kind == LLK_COMMAND_BLOCK) {
        self->told_of_attack[entry->seat] = FALSE;
        g_signal_emit_by_name(self, kind == LLK_COMMAND_HIT ? "attack-landed" : "attack-blocked",
                              &effect->attack);
    }
}

static void tell_of_last_entry(LlkRace *self, LlkRaceEffect effect)
{
    g_autoptr(LlkRace) alive = g_object_ref(self);
    const LlkEntry *entry = llk_race_get_entry(self, llk_race_count_entries(self) - 1);
    const gboolean changes_seats =
        entry->kind == LLK_ENTRY_REMOVE || entry->kind == LLK_ENTRY_RESTORE;

    self->telling++;
    g_signal_emit_by_name(self, "entry", entry);
    if (changes_seats)
        g_signal_emit_by_name(self, "seats-changed");
    if (effect.changed_places || changes_seats)
        g_signal_emit_by_name(self, "standings-changed");
    if (entry->kind == LLK_ENTRY_COMMAND)
        tell_of_command(self, entry, &effect);
    else if (entry->kind == LLK_ENTRY_MISS)
        g_signal_emit_by_name(self, "attack-missed", &effect.attack);
    else if (entry->kind == LLK_ENTRY_FINISH || entry->kind == LLK_ENTRY_RETIRE)
        g_signal_emit_by_name(self, "placed", self->racers[entry->seat]);
    update(alive);
    self->telling--;
}

/* The last entry is that command, whether it came from a click or from below. */
static void on_command(LlkRace *self)
{
    const int seat = llk_race_get_entry(self, llk_race_count_entries(self) - 1)->seat;

    tell_of_last_entry(self, llk_racer_get_last_effect(self->racers[seat]));
}

gboolean llk_race_append(LlkRace *self, const LlkEntry *entry)
{
    g_return_val_if_fail(LLK_IS_RACE(self), FALSE);

    LlkRaceEffect effect;

    if (self->telling > 0 || entry->seat < 0 || entry->seat >= self->setup->n_seats)
        return FALSE;
    /* By way of its game, which has a board to show it on. */
    if (entry->kind == LLK_ENTRY_COMMAND)
        return llk_game_follow(llk_racer_get_game(self->racers[entry->seat]), &entry->command);
    if (!llk_race_log_append(self->log, entry, &effect, NULL))
        return FALSE;
    tell_of_last_entry(self, effect);
    return TRUE;
}

void llk_race_rename(LlkRace *self, const char *const names[LLK_MAX_SEATS])
{
    g_return_if_fail(LLK_IS_RACE(self));

    g_autoptr(LlkRace) alive = g_object_ref(self);
    gboolean has_changed = FALSE;

    for (int seat = 0; seat < self->setup->n_seats; seat++)
        has_changed |= names[seat] != NULL && llk_race_log_rename(self->log, seat, names[seat]);
    if (!has_changed)
        return;
    g_signal_emit_by_name(alive, "seats-changed");
    g_signal_emit_by_name(alive, "standings-changed");
}

/* NULL unless the seat is played at this machine. */
static LlkGame *get_local_game(LlkRace *self, int seat)
{
    LlkGame *game = llk_racer_get_game(self->racers[seat]);

    return llk_game_get_clock(game) != NULL ? game : NULL;
}

void llk_race_tick(LlkRace *self)
{
    g_return_if_fail(LLK_IS_RACE(self));

    g_autoptr(LlkRace) alive = g_object_ref(self);

    for (int seat = 0; seat < self->setup->n_seats; seat++)
        if (get_local_game(self, seat) != NULL && !llk_racer_is_done(self->racers[seat]))
            llk_game_tick(get_local_game(self, seat));
    update(alive);
}

void llk_race_set_time_ms(LlkRace *self, gint64 time_ms)
{
    g_return_if_fail(LLK_IS_RACE(self));

    sample(self);
    self->watch.elapsed_ms = CLAMP(time_ms, -LLK_MAX_HEAD_START_MS, LLK_MAX_TIME_MS);
    self->provisional_ms = LLK_NEVER;
    update(self);
}

void llk_race_set_contact(LlkRace *self, LlkContact contact)
{
    g_return_if_fail(LLK_IS_RACE(self));

    if (self->contact == contact)
        return;
    self->contact = contact;
    update(self);
}

gint64 llk_race_get_next_change_ms(LlkRace *self)
{
    const gint64 to_start_ms = get_ms_to_start(self);
    gint64 next = (llk_race_get_seconds(self) + 1) * (gint64)1000;

    if (!llk_race_is_running(self))
        return LLK_NEVER;
    if (self->provisional_ms > self->watch.elapsed_ms)
        next = MIN(next, self->provisional_ms);
    if (to_start_ms > 0)
        next = MIN(next, self->watch.elapsed_ms + (to_start_ms - 1) % 1000 + 1);
    for (int i = 0; i < self->setup->n_seats; i++) {
        const gint64 change = llk_racer_get_next_change_ms(self->racers[i]);

        next = MIN(next, change);
    }
    return next;
}

/* Stopping a local game logs its time, so that a race comes back as it was left. */
static void set_stop(LlkRace *self, gboolean *stop, gboolean value,
                     void (*stop_game)(LlkGame *, gboolean))
{
    g_autoptr(LlkRace) alive = g_object_ref(self);

    if (*stop == !!value)
        return;
    *stop = !!value;
    sample(alive);
    for (int seat = 0; seat < self->setup->n_seats; seat++)
        if (get_local_game(self, seat) != NULL)
            stop_game(get_local_game(self, seat), *stop);
    update(self);
}

void llk_race_set_paused(LlkRace *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_RACE(self));

    set_stop(self, &self->paused, paused, llk_game_set_paused);
}

void llk_race_set_held(LlkRace *self, gboolean held)
{
    g_return_if_fail(LLK_IS_RACE(self));

    set_stop(self, &self->held, held, llk_game_set_held);
}

static LlkRace *make(const LlkRaceSetup *setup, int own_seat, gboolean all_are_local,
                     const LlkClock *clock)
{
    g_return_val_if_fail(setup->n_seats > 0 && own_seat < setup->n_seats && clock != NULL, NULL);

    LlkRace *self = g_object_new(LLK_TYPE_RACE, NULL);

    self->log = llk_race_log_new(setup);
    if (!all_are_local)
        llk_race_log_keep_steps_of(self->log, own_seat);
    self->setup = llk_race_log_setup(self->log);
    self->watch = (LlkStopwatch){.clock = clock, .elapsed_ms = -LLK_COUNTDOWN_MS};
    self->pauses.clock = clock;
    for (int seat = 0; seat < setup->n_seats; seat++) {
        self->racers[seat] =
            llk_racer_new(self->log, seat, all_are_local || seat == own_seat ? clock : NULL);
        self->heard_ms[seat] = LLK_NEVER;
        g_signal_connect_object(llk_racer_get_game(self->racers[seat]), "command",
                                G_CALLBACK(on_command), self, G_CONNECT_SWAPPED);
    }
    self->own = own_seat != LLK_NO_SEAT ? self->racers[own_seat] : NULL;
    update(self);
    return self;
}

LlkRace *llk_race_new(const LlkRaceSetup *setup, int own_seat, const LlkClock *clock)
{
    return make(setup, own_seat, FALSE, clock);
}

LlkRace *llk_race_new_side_by_side(const LlkRaceSetup *setup, const LlkClock *clock)
{
    return make(setup, LLK_NO_SEAT, TRUE, clock);
}

static void llk_race_finalize(GObject *object)
{
    LlkRace *self = LLK_RACE(object);

    for (int seat = 0; seat < self->setup->n_seats; seat++)
        g_object_unref(self->racers[seat]);
    llk_race_log_unref(self->log);
    G_OBJECT_CLASS(llk_race_parent_class)->finalize(object);
}

static void llk_race_class_init(LlkRaceClass *klass)
{
    const struct {
        const char *name;
        guint n_parameters;
        GType first;
        GType second;
    } signals[] = {
        {"entry", 1, G_TYPE_POINTER, 0},
        {"item-earned", 2, LLK_TYPE_RACER, G_TYPE_INT},
        {"item-used", 2, LLK_TYPE_RACER, G_TYPE_POINTER},
        {"attack-warned", 1, G_TYPE_POINTER, 0},
        {"attack-landed", 1, G_TYPE_POINTER, 0},
        {"attack-blocked", 1, G_TYPE_POINTER, 0},
        {"attack-missed", 1, G_TYPE_POINTER, 0},
        {"standings-changed", 0, 0, 0},
        {"seats-changed", 0, 0, 0},
        {"lead-taken", 1, LLK_TYPE_RACER, 0},
        {"lead-lost", 1, LLK_TYPE_RACER, 0},
        {"closing-in", 1, LLK_TYPE_RACER, 0},
        {"placed", 1, LLK_TYPE_RACER, 0},
    };

    G_OBJECT_CLASS(klass)->finalize = llk_race_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i].name, LLK_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, signals[i].n_parameters, signals[i].first, signals[i].second);
}

static void llk_race_init(LlkRace *self)
{
}

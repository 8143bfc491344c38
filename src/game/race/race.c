#include "game/race/race-private.h"

/* Neck and neck, the lead changes with every pair, and that is not news. */
#define LEAD_QUIET_MS 4000

/* Race time for the own game, which may outlive the race and so owns this. The game measures its
 * time in steps of its own, and `offset_ms` makes up for whatever it has skipped or counted twice.
 */
struct LlkSeatClock {
    LlkClock clock;
    LlkRace *race;
    gint64 race_ms;
    gint64 offset_ms;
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

LlkRacer *llk_race_get_own_racer(LlkRace *self)
{
    return self->own;
}

LlkRacer *llk_race_get_racer_in_place(LlkRace *self, int place)
{
    g_assert(place >= 1 && place <= self->setup->n_seats);

    return self->standings[place - 1];
}

gint64 llk_race_get_time_ms(LlkRace *self)
{
    return llk_stopwatch_peek(&self->watch, LLK_MAX_TIME_MS);
}

static gint64 get_ms_to_start(LlkRace *self)
{
    return (self->own != NULL ? self->own->start_ms : 0) - self->watch.elapsed_ms;
}

LlkRacePhase llk_race_get_phase(LlkRace *self)
{
    if (self->n_done == self->setup->n_seats)
        return LLK_RACE_OVER;
    return get_ms_to_start(self) > 0 ? LLK_RACE_COUNTING : LLK_RACE_RUNNING;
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
    return self->paused && llk_race_get_phase(self) != LLK_RACE_OVER;
}

gboolean llk_race_is_running(LlkRace *self)
{
    return !self->paused && !self->held && llk_race_get_phase(self) != LLK_RACE_OVER;
}

int llk_race_get_leader(LlkRace *self)
{
    return self->standings[0]->number;
}

static int get_phase(gpointer self)
{
    return (int)llk_race_get_phase(self);
}

static const LlkDerived properties[] = {
    {"phase", G_TYPE_INT, get_phase},
    {"countdown", G_TYPE_INT, LLK_GETTER(llk_race_get_countdown)},
    {"seconds", G_TYPE_INT, LLK_GETTER(llk_race_get_seconds)},
    {"paused", G_TYPE_BOOLEAN, LLK_GETTER(llk_race_is_paused)},
    {"running", G_TYPE_BOOLEAN, LLK_GETTER(llk_race_is_running)},
    {"leader", G_TYPE_INT, LLK_GETTER(llk_race_get_leader)},
    {0},
};

static gint64 read_seat_clock(gpointer data)
{
    LlkSeatClock *clock = data;

    if (clock->race != NULL)
        clock->race_ms = llk_race_get_time_ms(clock->race);
    return MAX(clock->race_ms, 0) + clock->offset_ms;
}

static GDateTime *new_local_time(gpointer data)
{
    return g_date_time_new_now_local();
}

void llk_race_align_own_game(LlkRace *self)
{
    if (self->own == NULL || llk_game_get_phase(self->own->game) != LLK_PHASE_PLAYING)
        return;

    /* Reading the game's time leaves in `race_ms` the very moment at which it was read. */
    const gint64 elapsed_ms = llk_game_get_elapsed_ms(self->own->game);
    const gint64 logged_ms = llk_log_elapsed_ms(llk_game_get_log(self->own->game));

    self->own_clock->offset_ms += MAX(self->own_clock->race_ms, logged_ms) - elapsed_ms;
}

static void tell_of_racer(LlkRace *self, LlkRacer *racer)
{
    LlkAttack attack;

    llk_racer_update(racer);
    if (!racer->warned && llk_racer_get_threat(racer) != LLK_ITEM_NONE &&
        llk_racer_get_incoming(racer, &attack)) {
        racer->warned = TRUE;
        g_signal_emit_by_name(self, "attack-warned", &attack);
    }
    if (!racer->closing_in && racer != self->own && racer->pairs_left <= LLK_LAST_PAIRS &&
        self->setup->proof->len > LLK_LAST_PAIRS) {
        racer->closing_in = TRUE;
        g_signal_emit_by_name(self, "closing-in", racer);
    }
}

static void tell_of_lead(LlkRace *self)
{
    if (self->own == NULL || llk_racer_is_done(self->own) ||
        self->watch.elapsed_ms < self->lead_quiet_until_ms)
        return;

    const gboolean leading =
        self->own->place == 1 && self->own->pairs_left < (int)self->setup->proof->len;

    if (leading == self->told_leading)
        return;
    self->told_leading = leading;
    self->lead_quiet_until_ms = self->watch.elapsed_ms + LEAD_QUIET_MS;
    g_signal_emit_by_name(self, leading ? "lead-taken" : "lead-lost");
}

static void sample(LlkRace *self)
{
    llk_stopwatch_sample(&self->watch, LLK_MAX_TIME_MS);
    self->watch.running = llk_race_is_running(self);
    for (int i = 0; i < self->setup->n_seats; i++)
        self->racers[i]->now_ms = self->watch.elapsed_ms;
}

void llk_race_update(LlkRace *self)
{
    g_object_ref(self);
    self->telling++;
    sample(self);
    for (int i = 0; i < self->setup->n_seats; i++)
        tell_of_racer(self, self->racers[i]);
    tell_of_lead(self);
    llk_derived_notify(self, properties, self->known);
    self->telling--;
    g_object_unref(self);
}

void llk_race_tick(LlkRace *self)
{
    g_return_if_fail(LLK_IS_RACE(self));

    g_autoptr(LlkRace) alive = g_object_ref(self);

    llk_race_align_own_game(alive);
    if (self->own != NULL && !llk_racer_is_done(self->own))
        llk_game_tick(self->own->game);
    llk_race_update(self);
}

void llk_race_set_time_ms(LlkRace *self, gint64 time_ms)
{
    g_return_if_fail(LLK_IS_RACE(self));

    sample(self);
    self->watch.elapsed_ms = CLAMP(time_ms, -LLK_MAX_HEAD_START_MS, LLK_MAX_TIME_MS);
    llk_race_align_own_game(self);
    llk_race_update(self);
}

gint64 llk_race_get_next_change_ms(LlkRace *self)
{
    const gint64 to_start_ms = get_ms_to_start(self);
    gint64 next = (llk_race_get_seconds(self) + 1) * (gint64)1000;

    if (!llk_race_is_running(self))
        return LLK_NEVER;
    if (to_start_ms > 0)
        next = MIN(next, self->watch.elapsed_ms + (to_start_ms - 1) % 1000 + 1);
    for (int i = 0; i < self->setup->n_seats; i++) {
        const gint64 change = llk_racer_get_next_change_ms(self->racers[i]);

        next = MIN(next, change);
    }
    return next;
}

/* Stopping the own game logs its time, so that a race comes back as it was left. */
static void set_stop(LlkRace *self, gboolean *stop, gboolean value,
                     void (*stop_game)(LlkGame *, gboolean))
{
    g_autoptr(LlkRace) alive = g_object_ref(self);

    if (*stop == !!value)
        return;
    *stop = !!value;
    sample(alive);
    if (self->own != NULL)
        stop_game(self->own->game, *stop);
    llk_race_align_own_game(self);
    llk_race_update(self);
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

static void on_command(LlkGame *game, const LlkCommand *command, LlkRace *self)
{
    int seat = 0;

    while (self->racers[seat]->game != game)
        seat++;
    llk_race_record_command(self, self->racers[seat], command);
}

static LlkRacer *new_own_racer(LlkRace *self, int seat)
{
    LlkSeatClock *clock = g_new0(LlkSeatClock, 1);

    clock->clock =
        (LlkClock){read_seat_clock, new_local_time, clock, self->watch.clock->patience_ms};
    clock->race = self;
    self->own_clock = clock;
    self->own = llk_racer_new(self->setup, seat, &clock->clock);
    g_object_set_data_full(G_OBJECT(self->own->game), "llk-seat-clock", clock, g_free);
    return self->own;
}

LlkRace *llk_race_new(const LlkRaceSetup *setup, int own_seat, const LlkClock *clock)
{
    g_return_val_if_fail(setup->n_seats > 0 && own_seat < setup->n_seats && clock != NULL, NULL);

    LlkRace *self = g_object_new(LLK_TYPE_RACE, NULL);

    self->setup = llk_race_setup_copy(setup);
    self->watch = (LlkStopwatch){.clock = clock, .elapsed_ms = -LLK_COUNTDOWN_MS};
    for (int i = 0; i < setup->n_seats; i++) {
        LlkRacer *racer = i == own_seat ? new_own_racer(self, i) : llk_racer_new(setup, i, NULL);

        self->racers[i] = self->standings[i] = racer;
        g_signal_connect_object(racer->game, "command", G_CALLBACK(on_command), self, 0);
    }
    llk_race_update(self);
    return self;
}

static void llk_race_finalize(GObject *object)
{
    LlkRace *self = LLK_RACE(object);

    if (self->own_clock != NULL)
        self->own_clock->race = NULL;
    for (int i = 0; i < self->setup->n_seats; i++)
        g_object_unref(self->racers[i]);
    g_ptr_array_unref(self->entries);
    llk_race_setup_free(self->setup);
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
        {"lead-taken", 0, 0, 0},
        {"lead-lost", 0, 0, 0},
        {"closing-in", 1, LLK_TYPE_RACER, 0},
        {"placed", 1, LLK_TYPE_RACER, 0},
    };

    G_OBJECT_CLASS(klass)->finalize = llk_race_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i].name, LLK_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, signals[i].n_parameters, signals[i].first, signals[i].second);
}

static void entry_free(gpointer entry)
{
    llk_entry_clear(entry);
    g_free(entry);
}

static void llk_race_init(LlkRace *self)
{
    self->entries = g_ptr_array_new_with_free_func(entry_free);
}

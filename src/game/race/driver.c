#include "game/race/driver.h"

#include "game/derived.h"
#include "game/race/referee.h"
#include "game/race/runner.h"

struct _LlkRaceDriver {
    GObject parent_instance;
    LlkRace *race;
    LlkDriveScope scope;
    LlkHands hands;
    LlkSource *sources[LLK_MAX_SEATS]; /* NULL for a seat that is played elsewhere */
    int own_seat;
    int picked;
    guint timer;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkRaceDriver, llk_race_driver, G_TYPE_OBJECT)

static void schedule(gpointer driver);

LlkRace *llk_race_driver_get_race(LlkRaceDriver *self)
{
    return self->race;
}

LlkRacer *llk_race_driver_get_racer(LlkRaceDriver *self)
{
    return self->own_seat != LLK_NO_SEAT ? llk_race_get_racer(self->race, self->own_seat) : NULL;
}

LlkHands llk_race_driver_get_hands(LlkRaceDriver *self)
{
    return self->hands;
}

int llk_race_driver_get_picked(LlkRaceDriver *self)
{
    return self->picked != LLK_NO_SEAT &&
                   llk_race_get_next_attack_ms(self->race, self->picked) != LLK_NEVER
               ? self->picked
               : LLK_NO_SEAT;
}

int llk_race_driver_get_target(LlkRaceDriver *self)
{
    const int picked = llk_race_driver_get_picked(self);

    if (self->own_seat == LLK_NO_SEAT)
        return LLK_NO_SEAT;
    return picked != LLK_NO_SEAT ? picked : llk_race_get_default_target(self->race, self->own_seat);
}

void llk_race_driver_find_nearest(LlkRaceDriver *self, int count, gboolean wanted[LLK_MAX_SEATS])
{
    const int own = llk_race_get_lane(self->race, self->own_seat)->place;
    const int picked = llk_race_driver_get_picked(self);

    if (picked != LLK_NO_SEAT) {
        wanted[picked] = TRUE;
        count--;
    }
    for (int step = 2; count > 0 && step <= 2 * LLK_MAX_SEATS; step++) {
        const int place = step % 2 == 0 ? own - step / 2 : own + step / 2;

        if (place < 1 || place > llk_race_count_places(self->race))
            continue;

        const int seat = llk_racer_get_number(llk_race_get_racer_in_place(self->race, place));

        count -= !wanted[seat];
        wanted[seat] = TRUE;
    }
}

static const LlkDerived properties[] = {
    {"target", G_TYPE_INT, LLK_GETTER(llk_race_driver_get_target)},
    {"picked", G_TYPE_INT, LLK_GETTER(llk_race_driver_get_picked)},
    {0},
};

gint64 llk_race_driver_get_due_ms(LlkRaceDriver *self)
{
    const gint64 change_ms =
        self->scope != LLK_DRIVE_FAR_SEAT ? llk_race_get_next_change_ms(self->race) : LLK_NEVER;
    gint64 due_ms = self->scope == LLK_DRIVE_ALL ? llk_referee_get_due_ms(self->race) : LLK_NEVER;

    for (int seat = 0; seat < llk_race_count_seats(self->race); seat++) {
        LlkSource *source = self->sources[seat];
        const gint64 source_ms = source != NULL ? source->get_due_ms(source) : LLK_NEVER;

        due_ms = MIN(due_ms, source_ms);
    }
    /* What was due before a pause is still done, so that a cleared board gets its place. */
    if (!llk_race_is_running(self->race) && due_ms > llk_race_get_time_ms(self->race))
        return LLK_NEVER;
    return MIN(due_ms, change_ms);
}

/* The referee comes last, so that a close finish goes by the times and not by who is heard first.
 */
void llk_race_driver_run(LlkRaceDriver *self)
{
    g_return_if_fail(LLK_IS_RACE_DRIVER(self));

    g_autoptr(LlkRaceDriver) alive = g_object_ref(self);

    llk_race_tick(self->race);
    for (int seat = 0; seat < llk_race_count_seats(self->race); seat++)
        if (self->sources[seat] != NULL)
            self->sources[seat]->run(self->sources[seat]);
    if (self->scope == LLK_DRIVE_ALL)
        llk_referee_rule(self->race);
    schedule(alive);
}

static gboolean on_timer(gpointer driver)
{
    LlkRaceDriver *self = driver;

    self->timer = 0;
    llk_race_driver_run(self);
    return G_SOURCE_REMOVE;
}

static void schedule(gpointer driver)
{
    LlkRaceDriver *self = driver;
    const gint64 due_ms = llk_race_driver_get_due_ms(self);
    const gint64 now_ms = llk_race_get_time_ms(self->race);

    g_clear_handle_id(&self->timer, g_source_remove);
    if (due_ms != LLK_NEVER)
        self->timer = g_timeout_add((guint)CLAMP(due_ms - now_ms, 0, G_MAXINT), on_timer, self);
    llk_derived_notify(self, properties, self->known);
}

void llk_race_driver_seat(LlkRaceDriver *self, int seat, LlkSource *source)
{
    g_return_if_fail(LLK_IS_RACE_DRIVER(self) && self->sources[seat] == NULL);

    self->sources[seat] = source;
    schedule(self);
}

gboolean llk_race_driver_can_use(LlkRaceDriver *self, int slot)
{
    g_return_val_if_fail(LLK_IS_RACE_DRIVER(self), FALSE);

    return self->own_seat != LLK_NO_SEAT && llk_runner_can_use(self->sources[self->own_seat], slot,
                                                               llk_race_driver_get_target(self));
}

gboolean llk_race_driver_use(LlkRaceDriver *self, int slot)
{
    g_return_val_if_fail(LLK_IS_RACE_DRIVER(self), FALSE);

    g_autoptr(LlkRaceDriver) alive = g_object_ref(self);

    return self->own_seat != LLK_NO_SEAT &&
           llk_runner_use(alive->sources[self->own_seat], slot, llk_race_driver_get_target(self));
}

void llk_race_driver_land(LlkRaceDriver *self)
{
    g_return_if_fail(LLK_IS_RACE_DRIVER(self) && self->scope == LLK_DRIVE_FAR_SEAT);

    llk_runner_land(self->sources[self->own_seat]);
}

void llk_race_driver_pick(LlkRaceDriver *self, int seat)
{
    g_return_if_fail(LLK_IS_RACE_DRIVER(self));
    g_return_if_fail(seat >= LLK_NO_SEAT && seat < llk_race_count_seats(self->race));

    self->picked = seat != self->own_seat ? seat : LLK_NO_SEAT;
    llk_derived_notify(self, properties, self->known);
}

static LlkRaceDriver *make(LlkRace *race, LlkDriveScope scope, int own_seat, LlkHands hands)
{
    LlkRaceDriver *self = g_object_new(LLK_TYPE_RACE_DRIVER, NULL);
    /* The last two are how a time that was set shows. */
    const char *const changes[] = {"entry", "notify::running", "notify::contact", "notify::seconds",
                                   "notify::countdown"};

    self->race = g_object_ref(race);
    self->scope = scope;
    self->hands = hands;
    self->own_seat = own_seat;
    self->picked = LLK_NO_SEAT;
    for (int seat = 0; seat < llk_race_count_seats(race); seat++)
        if (seat == self->own_seat ||
            (scope == LLK_DRIVE_ALL &&
             llk_race_get_setup(race)->seats[seat].kind == LLK_SEAT_COMPUTER))
            self->sources[seat] = llk_runner_new(race, seat, self, schedule);
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
        g_signal_connect_object(race, changes[i], G_CALLBACK(schedule), self, G_CONNECT_SWAPPED);
    schedule(self);
    return self;
}

LlkRaceDriver *llk_race_driver_new(LlkRace *race, LlkDriveScope scope)
{
    LlkRacer *own = llk_race_get_own_racer(race);

    return make(race, scope, own != NULL ? llk_racer_get_number(own) : LLK_NO_SEAT, LLK_HANDS_FREE);
}

LlkRaceDriver *llk_race_driver_new_local(LlkRace *race, LlkDriveScope scope, int seat,
                                         LlkHands hands)
{
    return make(race, scope, seat, hands);
}

/* Its player has a browser, and most likely a touch screen. */
LlkRaceDriver *llk_race_driver_new_far(LlkRace *race, int seat)
{
    return make(race, LLK_DRIVE_FAR_SEAT, seat, LLK_HANDS_TOUCH);
}

static void llk_race_driver_finalize(GObject *object)
{
    LlkRaceDriver *self = LLK_RACE_DRIVER(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    for (int seat = 0; seat < LLK_MAX_SEATS; seat++)
        if (self->sources[seat] != NULL)
            self->sources[seat]->free(self->sources[seat]);
    g_object_unref(self->race);
    G_OBJECT_CLASS(llk_race_driver_parent_class)->finalize(object);
}

static void llk_race_driver_class_init(LlkRaceDriverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_race_driver_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
}

static void llk_race_driver_init(LlkRaceDriver *self)
{
}

#include "game/race/computer-race.h"

#include <glib/gi18n.h>

#include "game/derived.h"
#include "game/race/options.h"
#include "game/race/referee.h"
#include "game/race/results.h"
#include "store/player/journals.h"

/* The setup, and then a line for each entry, for as long as the player is in the race. */
#define JOURNAL "race"
#define OWN_SEAT 0

struct _LlkComputerRace {
    GObject parent_instance;
    GSettings *settings;
    LlkStore *store;
    const LlkClock *clock;
    LlkRandom random;
    LlkRace *race;
    LlkRaceDriver *driver;
    LlkJob *dealing;
    LlkRaceOptions options; /* of the race being dealt */
    gboolean paused;        /* since that was asked for */
    gboolean held;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkComputerRace, llk_computer_race, G_TYPE_OBJECT)

static guint race_changed_signal;
static guint failed_signal;

LlkRace *llk_computer_race_get_race(LlkComputerRace *self)
{
    return self->race;
}

LlkRaceDriver *llk_computer_race_get_driver(LlkComputerRace *self)
{
    return self->driver;
}

gboolean llk_computer_race_is_dealing(LlkComputerRace *self)
{
    return self->dealing != NULL;
}

static const LlkDerived properties[] = {
    {"dealing", G_TYPE_BOOLEAN, LLK_GETTER(llk_computer_race_is_dealing)},
    {0},
};

/* One transaction, so that a kill neither loses a result nor counts it twice. */
static void close_journal(LlkComputerRace *self, LlkRace *race)
{
    llk_store_begin(self->store);
    llk_race_results_add(self->store, race);
    llk_store_clear_journal(self->store, JOURNAL);
    llk_store_commit(self->store);
}

static void on_entry(LlkComputerRace *self, const LlkEntry *entry, LlkRace *race)
{
    if (!llk_racer_is_done(llk_race_get_own_racer(race))) {
        g_autofree char *line = llk_entry_format(entry);

        llk_store_append_to_journal(self->store, JOURNAL, line);
    } else {
        g_signal_handlers_disconnect_by_data(race, self);
        close_journal(self, race);
    }
}

/* Takes over the race. */
static void adopt(LlkComputerRace *self, LlkRace *race, gboolean paused)
{
    g_autoptr(LlkRace) old_race = self->race;
    g_autoptr(LlkRaceDriver) old_driver = self->driver;

    self->race = race;
    g_signal_connect_object(race, "entry", G_CALLBACK(on_entry), self, G_CONNECT_SWAPPED);
    llk_race_set_paused(race, paused);
    llk_race_set_held(race, self->held);
    self->driver = llk_race_driver_new(race, LLK_DRIVE_ALL);
    g_signal_emit(self, race_changed_signal, 0);
}

/* Returns how many of the lines were believed. */
static guint replay(LlkRace *race, char **lines)
{
    gint64 time_ms = -LLK_COUNTDOWN_MS;
    guint count = 0;

    for (; lines[count] != NULL; count++) {
        g_auto(LlkEntry) entry = {0};

        if (!llk_entry_parse(lines[count], &entry) || !llk_race_append(race, &entry))
            break;
        if (entry.kind == LLK_ENTRY_COMMAND)
            time_ms = MAX(time_ms, entry.command.time_ms);
    }
    llk_race_set_time_ms(race, time_ms);
    return count;
}

/* The stored race, paused, as far as it can be believed; or NULL. */
static LlkRace *load(LlkComputerRace *self)
{
    g_auto(GStrv) lines = llk_store_read_journal(self->store, JOURNAL);
    g_autoptr(LlkRaceSetup) setup = lines[0] != NULL ? llk_race_setup_parse(lines[0]) : NULL;
    g_autoptr(LlkRace) race = NULL;
    guint believed = 0;

    if (setup != NULL && setup->seats[OWN_SEAT].kind == LLK_SEAT_PERSON) {
        race = llk_race_new(setup, OWN_SEAT, self->clock);
        llk_race_set_paused(race, TRUE);
        believed = 1 + replay(race, lines + 1);
    }
    if (lines[believed] != NULL) {
        llk_store_cut_journal(self->store, JOURNAL, believed);
        g_signal_emit(self, failed_signal, 0,
                      race != NULL
                          ? _("The saved race is damaged, and goes on from an earlier moment")
                          : _("The saved race is damaged, and cannot be continued"));
    }
    if (race == NULL || llk_racer_is_done(llk_race_get_own_racer(race)))
        return NULL;
    return g_steal_pointer(&race);
}

gboolean llk_computer_race_resume(LlkComputerRace *self)
{
    g_return_val_if_fail(LLK_IS_COMPUTER_RACE(self), FALSE);

    LlkRace *race = self->race == NULL ? load(self) : NULL;

    if (race != NULL)
        adopt(self, race, TRUE);
    return self->race != NULL;
}

/* A stored race that was never resumed is left like any other. */
static void end_race(LlkComputerRace *self)
{
    g_autoptr(LlkRace) stored = self->race == NULL ? load(self) : NULL;

    if (stored != NULL)
        close_journal(self, stored);
    if (self->race != NULL)
        llk_referee_end(self->race);
}

static void begin_race(LlkComputerRace *self, LlkRaceSetup *setup)
{
    const LlkSeat player = llk_race_options_read_player(self->settings);

    end_race(self);
    llk_race_setup_add_seat(setup, &player);
    llk_race_setup_add_rivals(setup, self->options.rivals, self->options.strength,
                              llk_race_results_get_pace_to_match(self->store, setup));

    g_autofree char *line = llk_race_setup_format(setup);

    if (self->race != NULL)
        g_signal_handlers_disconnect_by_data(self->race, self);
    llk_store_replace_journal(self->store, JOURNAL, (const char *const[]){line}, 1);
    adopt(self, llk_race_new(setup, OWN_SEAT, self->clock), self->paused);
}

static void on_dealt(gpointer owner, LlkRaceSetup *setup, const GError *error)
{
    g_autoptr(LlkComputerRace) self = g_object_ref(owner);

    if (setup != NULL)
        begin_race(self, setup);
    else
        g_signal_emit(self, failed_signal, 0, error->message);
    llk_derived_notify(self, properties, self->known);
}

void llk_computer_race_start(LlkComputerRace *self)
{
    g_return_if_fail(LLK_IS_COMPUTER_RACE(self));

    g_autoptr(LlkComputerRace) alive = g_object_ref(self);
    const guint64 seed = llk_random_next(&self->random);

    self->paused = FALSE;
    self->options = llk_race_options_read(self->settings);
    llk_race_options_start_deal(&self->options, self->store, seed, &self->dealing, on_dealt, self);
    llk_job_wait(&self->dealing, self->clock->patience_ms);
    llk_derived_notify(alive, properties, self->known);
}

void llk_computer_race_leave(LlkComputerRace *self)
{
    g_return_if_fail(LLK_IS_COMPUTER_RACE(self));

    g_autoptr(LlkComputerRace) alive = g_object_ref(self);

    llk_job_cancel(&self->dealing);
    end_race(self);
    llk_derived_notify(alive, properties, self->known);
}

void llk_computer_race_set_paused(LlkComputerRace *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_COMPUTER_RACE(self));

    self->paused = paused;
    if (self->race != NULL)
        llk_race_set_paused(self->race, paused);
}

void llk_computer_race_set_held(LlkComputerRace *self, gboolean held)
{
    g_return_if_fail(LLK_IS_COMPUTER_RACE(self));

    self->held = held;
    if (self->race != NULL)
        llk_race_set_held(self->race, held);
}

LlkComputerRace *llk_computer_race_new(GSettings *settings, LlkStore *store, const LlkClock *clock,
                                       guint64 seed)
{
    LlkComputerRace *self = g_object_new(LLK_TYPE_COMPUTER_RACE, NULL);

    self->settings = g_object_ref(settings);
    self->store = g_object_ref(store);
    self->clock = clock;
    self->random = (LlkRandom){seed};
    return self;
}

static void llk_computer_race_finalize(GObject *object)
{
    LlkComputerRace *self = LLK_COMPUTER_RACE(object);

    llk_job_cancel(&self->dealing);
    g_clear_object(&self->driver);
    g_clear_object(&self->race);
    g_object_unref(self->store);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(llk_computer_race_parent_class)->finalize(object);
}

static void llk_computer_race_class_init(LlkComputerRaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_computer_race_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    race_changed_signal = g_signal_new("race-changed", LLK_TYPE_COMPUTER_RACE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    failed_signal = g_signal_new("failed", LLK_TYPE_COMPUTER_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_computer_race_init(LlkComputerRace *self)
{
}

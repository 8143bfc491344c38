#include "game/race/local-race.h"

#include <glib/gi18n.h>

#include "game/derived.h"
#include "game/race/dealer.h"
#include "game/race/race-results.h"
#include "game/race/referee.h"
#include "game/race/series.h"
#include "game/race/turn.h"
#include "store/player/journals.h"

#define OWN_SEAT 0
/* In place of a game's id, in the marks on a deal. */
#define MARKER "ghost"

/* A journal has a heading, and then a line for each entry, while the player is in the race. The
 * computer's heading is the setup. A ghost's is the challenge and its origin, which stay for a
 * rematch, and then the marks that the deal had when its faces were shown. A neighbour's is the
 * setup and the sides. */
static const struct {
    const char *name;
    guint heading_lines;
} journals[] = {
    [LLK_AGAINST_COMPUTER] = {"race", 1},
    [LLK_AGAINST_GHOST] = {"ghost", 2},
    [LLK_AGAINST_NEIGHBOUR] = {"side-by-side", 2},
};

static const char *const origins[] = {[LLK_GHOST_OWN] = "own", [LLK_GHOST_FRIEND] = "friend"};

struct _LlkLocalRace {
    GObject parent_instance;
    GSettings *settings;
    LlkStore *store;
    const LlkClock *clock;
    LlkRandom random;
    LlkOpponent opponent;
    LlkRace *race;
    LlkRaceDriver *drivers[LLK_N_HALVES]; /* one for each person; the first drives all */
    LlkSides sides;
    gboolean paused;
    gboolean held;

    LlkJob *dealing;
    LlkRaceOptions options; /* of the race being dealt, or the last */
    gboolean begins_series;

    LlkChallenge *challenge;
    LlkGhostOrigin origin;
    gboolean hides_faces; /* the ghost's deal has not been shown yet */
    LlkDealMarks marks;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkLocalRace, llk_local_race, G_TYPE_OBJECT)

static guint race_changed_signal;
static guint failed_signal;

LlkRace *llk_local_race_get_race(LlkLocalRace *self)
{
    return self->race;
}

LlkRaceDriver *llk_local_race_get_driver(LlkLocalRace *self)
{
    return self->drivers[OWN_SEAT];
}

LlkRaceDriver *llk_local_race_get_driver_of(LlkLocalRace *self, int seat)
{
    g_assert(seat >= 0 && seat < LLK_N_HALVES);

    return self->drivers[seat];
}

LlkOpponent llk_local_race_get_opponent(LlkLocalRace *self)
{
    return self->opponent;
}

LlkSides llk_local_race_get_sides(LlkLocalRace *self)
{
    return self->sides;
}

static gboolean has_neighbour(LlkLocalRace *self)
{
    return self->opponent == LLK_AGAINST_NEIGHBOUR;
}

static int count_people(LlkLocalRace *self)
{
    return has_neighbour(self) ? LLK_N_HALVES : 1;
}

gboolean llk_local_race_is_dealing(LlkLocalRace *self)
{
    return self->dealing != NULL;
}

const LlkChallenge *llk_local_race_get_challenge(LlkLocalRace *self)
{
    return self->challenge;
}

LlkGhostOrigin llk_local_race_get_origin(LlkLocalRace *self)
{
    return self->origin;
}

LlkHelp llk_local_race_get_own_help(LlkLocalRace *self)
{
    return (self->marks & LLK_DEAL_ASSISTED ? LLK_HELP_AUTO : 0) |
           (self->marks & LLK_DEAL_PLAYED ? LLK_HELP_KNOWN_DEAL : 0);
}

static const LlkDerived properties[] = {
    {"dealing", G_TYPE_BOOLEAN, LLK_GETTER(llk_local_race_is_dealing)},
    {0},
};

gboolean llk_local_race_is_under_way(LlkStore *store, LlkOpponent opponent)
{
    g_auto(GStrv) lines = llk_store_read_journal(store, journals[opponent].name);

    return g_strv_length(lines) > journals[opponent].heading_lines;
}

static void append_line(LlkLocalRace *self, char *line)
{
    llk_store_append_to_journal(self->store, journals[self->opponent].name, line);
    g_free(line);
}

static void write_heading(LlkLocalRace *self, const LlkRaceSetup *setup)
{
    g_autofree char *first = self->challenge != NULL ? llk_challenge_format(self->challenge)
                                                     : llk_race_setup_format(setup);
    g_autofree char *second =
        has_neighbour(self) ? llk_sides_format(self->sides) : g_strdup(origins[self->origin]);

    llk_store_replace_journal(self->store, journals[self->opponent].name,
                              (const char *const[]){first, second},
                              journals[self->opponent].heading_lines);
}

/* One transaction, so that a kill neither loses a result nor counts it twice. */
static void close_journal(LlkLocalRace *self, LlkRace *race)
{
    llk_store_begin(self->store);
    if (self->challenge != NULL) {
        /* One's own ghost, or a deal seen before, can be beaten again and again. */
        llk_race_results_add_ghost(self->store, race,
                                   self->origin == LLK_GHOST_FRIEND && self->marks == 0);
        write_heading(self, NULL);
    } else {
        /* Nobody can tell which of two people, if either, the rank and the pace belong to. */
        (has_neighbour(self) ? llk_race_series_add : llk_race_results_add)(self->store, race);
        llk_store_clear_journal(self->store, journals[self->opponent].name);
    }
    llk_store_commit(self->store);
}

/* A deal that has been seen sets no record later. */
static void mark_shown_deal(LlkLocalRace *self)
{
    const LlkPosition *deal = &llk_race_get_setup(self->race)->deal;

    if (!self->hides_faces || llk_race_get_time_ms(self->race) < 0)
        return;
    self->hides_faces = FALSE;
    self->marks = llk_store_get_deal_marks(self->store, deal, "");
    llk_store_begin(self->store);
    llk_store_mark_deal(self->store, deal, MARKER, LLK_DEAL_PLAYED);
    append_line(self, g_strdup_printf("%u", self->marks));
    llk_store_commit(self->store);
}

static gboolean are_people_done(LlkLocalRace *self, LlkRace *race)
{
    for (int seat = 0; seat < count_people(self); seat++)
        if (!llk_racer_is_done(llk_race_get_racer(race, seat)))
            return FALSE;
    return TRUE;
}

static void on_entry(LlkLocalRace *self, const LlkEntry *entry, LlkRace *race)
{
    mark_shown_deal(self);
    if (self->challenge == NULL)
        llk_race_turn_hear(&self->options.thing, self->store, race, entry);
    if (are_people_done(self, race)) {
        g_signal_handlers_disconnect_by_data(race, self);
        close_journal(self, race);
    } else if (!self->hides_faces) {
        append_line(self, llk_entry_format(entry));
    }
}

/* Takes over the race, which may be NULL. */
static void adopt(LlkLocalRace *self, LlkRace *race)
{
    g_autoptr(LlkRace) old_race = self->race;
    g_autoptr(GPtrArray) old_drivers = g_ptr_array_new_with_free_func(g_object_unref);

    for (int seat = 0; seat < LLK_N_HALVES && self->drivers[seat] != NULL; seat++)
        g_ptr_array_add(old_drivers, g_steal_pointer(&self->drivers[seat]));
    if (old_race != NULL)
        g_signal_handlers_disconnect_by_data(old_race, self);
    self->race = race;
    if (race != NULL) {
        g_signal_connect_object(race, "entry", G_CALLBACK(on_entry), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(race, "notify", G_CALLBACK(mark_shown_deal), self,
                                G_CONNECT_SWAPPED);
        llk_race_set_paused(race, self->paused);
        llk_race_set_held(race, self->held);
        for (int seat = 0; seat < count_people(self); seat++)
            self->drivers[seat] = llk_race_driver_new_local(
                race, seat == OWN_SEAT ? LLK_DRIVE_ALL : LLK_DRIVE_OWN_SEAT, seat,
                has_neighbour(self) ? llk_sides_get_hands(self->sides, seat) : LLK_HANDS_FREE);
        if (self->challenge != NULL)
            llk_race_driver_seat(self->drivers[OWN_SEAT], LLK_GHOST_SEAT,
                                 llk_ghost_new_source(self->challenge, race));
    }
    g_signal_emit(self, race_changed_signal, 0);
}

/* Another opponent's race stays in its journal, with its time. */
static void turn_to(LlkLocalRace *self, LlkOpponent opponent)
{
    if (self->opponent == opponent)
        return;
    llk_job_cancel(&self->dealing);
    llk_local_race_set_paused(self, TRUE);
    self->opponent = opponent;
    self->hides_faces = FALSE;
    g_clear_pointer(&self->challenge, llk_challenge_free);
    adopt(self, NULL);
    llk_derived_notify(self, properties, self->known);
}

static LlkRaceSetup *new_ghost_setup(LlkLocalRace *self)
{
    const LlkSeat player = llk_race_options_read_player(self->settings);

    self->hides_faces = TRUE;
    return llk_ghost_new_setup(self->challenge, self->origin, &player);
}

static LlkRaceSetup *read_heading(LlkLocalRace *self, char **lines)
{
    if (g_strv_length(lines) < journals[self->opponent].heading_lines)
        return NULL;
    if (self->opponent != LLK_AGAINST_GHOST)
        return llk_race_setup_parse(lines[0]);
    self->challenge = llk_challenge_parse(lines[0], strlen(lines[0]), NULL);
    self->origin = g_str_equal(lines[1], origins[LLK_GHOST_OWN]) ? LLK_GHOST_OWN : LLK_GHOST_FRIEND;
    return self->challenge != NULL ? new_ghost_setup(self) : NULL;
}

static gboolean believe_marks(LlkLocalRace *self, const char *line)
{
    guint64 marks = 0;

    self->hides_faces =
        !g_ascii_string_to_unsigned(line, 10, 0, LLK_DEAL_PLAYED | LLK_DEAL_ASSISTED, &marks, NULL);
    self->marks = (LlkDealMarks)marks;
    return !self->hides_faces;
}

/* Of a line after the heading. `time_ms` follows the race. */
static gboolean believe(LlkLocalRace *self, LlkRace *race, const char *line, gint64 *time_ms)
{
    g_auto(LlkEntry) entry = {0};
    const gboolean believed =
        self->hides_faces
            ? believe_marks(self, line)
            : llk_entry_parse(line, &entry) &&
                  (self->challenge == NULL || llk_ghost_allows(self->challenge, race, &entry)) &&
                  llk_race_append(race, &entry);

    if (believed)
        *time_ms = MAX(*time_ms, entry.command.time_ms);
    return believed;
}

static gboolean has_its_people(LlkLocalRace *self, const LlkRaceSetup *setup)
{
    for (int seat = 0; seat < count_people(self); seat++)
        if (seat >= setup->n_seats || setup->seats[seat].kind != LLK_SEAT_PERSON)
            return FALSE;
    return !has_neighbour(self) || setup->n_seats == LLK_N_HALVES;
}

static LlkRace *new_race(LlkLocalRace *self, const LlkRaceSetup *setup)
{
    return has_neighbour(self) ? llk_race_new_side_by_side(setup, self->clock)
                               : llk_race_new(setup, OWN_SEAT, self->clock);
}

/* The stored race, paused, as far as it can be believed; or NULL. */
static LlkRace *load(LlkLocalRace *self)
{
    g_auto(GStrv) lines = llk_store_read_journal(self->store, journals[self->opponent].name);
    g_autoptr(LlkRaceSetup) setup = read_heading(self, lines);
    LlkRace *race = NULL;
    guint believed = 0;

    if (setup != NULL && has_its_people(self, setup)) {
        gint64 time_ms = -LLK_COUNTDOWN_MS;

        race = new_race(self, setup);
        llk_race_set_paused(race, TRUE);
        believed = journals[self->opponent].heading_lines;
        while (lines[believed] != NULL && believe(self, race, lines[believed], &time_ms))
            believed++;
        llk_race_set_time_ms(race, time_ms);
    }
    if (lines[believed] != NULL) {
        llk_store_cut_journal(self->store, journals[self->opponent].name, believed);
        g_signal_emit(self, failed_signal, 0,
                      race != NULL
                          ? _("The saved race is damaged, and goes on from an earlier moment")
                          : _("The saved race is damaged, and cannot be continued"));
    }
    if (race != NULL && self->challenge == NULL && are_people_done(self, race))
        g_clear_object(&race);
    return race;
}

gboolean llk_local_race_resume(LlkLocalRace *self, LlkOpponent opponent)
{
    g_return_val_if_fail(LLK_IS_LOCAL_RACE(self), FALSE);

    turn_to(self, opponent);
    if (self->race != NULL || self->dealing != NULL)
        return TRUE;
    self->paused = TRUE;
    self->options = llk_race_options_read(self->settings);

    LlkRace *race = load(self);

    if (race != NULL && has_neighbour(self)) {
        g_auto(GStrv) lines = llk_store_read_journal(self->store, journals[self->opponent].name);

        llk_sides_parse(lines[1], &self->sides);
    }
    if (race != NULL)
        adopt(self, race);
    return race != NULL;
}

static void begin(LlkLocalRace *self, const LlkRaceSetup *setup)
{
    write_heading(self, setup);
    adopt(self, new_race(self, setup));
}

static void fill_seats(LlkLocalRace *self, LlkRaceSetup *setup)
{
    const LlkSeat player = llk_race_options_read_player(self->settings);

    if (has_neighbour(self)) {
        llk_sides_seat(self->sides, self->settings, setup);
        return;
    }
    llk_race_setup_add_seat(setup, &player);
    llk_race_series_seat_rivals(self->store, setup, &self->options,
                                llk_race_results_get_pace_to_match(self->store, setup));
}

void llk_local_race_set_sides(LlkLocalRace *self, LlkSides sides)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    self->sides = sides;
    if (!has_neighbour(self) || !llk_race_is_on(self->race) || llk_race_get_time_ms(self->race) > 0)
        return;

    g_autoptr(LlkRaceSetup) setup = llk_race_setup_copy(llk_race_get_setup(self->race));

    fill_seats(self, setup);
    begin(self, setup);
}

static void on_dealt(gpointer owner, LlkRaceSetup *setup, const GError *error)
{
    g_autoptr(LlkLocalRace) self = g_object_ref(owner);

    if (setup != NULL) {
        /* A stored race that was never resumed counts like any other that is left. */
        g_autoptr(LlkRace) stored = self->race == NULL ? load(self) : NULL;

        if (stored != NULL) {
            llk_referee_end(stored);
            close_journal(self, stored);
        }
        llk_local_race_end(self);
        if (self->begins_series)
            llk_race_series_end(self->store, has_neighbour(self));
        fill_seats(self, setup);
        begin(self, setup);
    } else {
        g_signal_emit(self, failed_signal, 0, error->message);
    }
    llk_derived_notify(self, properties, self->known);
}

static void deal(LlkLocalRace *self, LlkOpponent opponent, gboolean paused, gboolean begins_series)
{
    g_autoptr(LlkLocalRace) alive = g_object_ref(self);
    const guint64 seed = llk_random_next(&self->random);

    turn_to(self, opponent);
    self->paused = paused;
    self->begins_series = begins_series;
    self->options = llk_race_options_read(self->settings);
    self->options.for_half = has_neighbour(self);
    llk_race_dealer_start(&self->options, self->store, seed, &self->dealing, on_dealt, self);
    llk_job_wait(&self->dealing, self->clock->patience_ms);
    llk_derived_notify(alive, properties, self->known);
}

void llk_local_race_deal(LlkLocalRace *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    deal(self, LLK_AGAINST_COMPUTER, paused, FALSE);
}

void llk_local_race_deal_side_by_side(LlkLocalRace *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    deal(self, LLK_AGAINST_NEIGHBOUR, paused, FALSE);
}

void llk_local_race_begin_series(LlkLocalRace *self)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    deal(self, has_neighbour(self) ? LLK_AGAINST_NEIGHBOUR : LLK_AGAINST_COMPUTER,
         has_neighbour(self), TRUE);
}

void llk_local_race_rematch(LlkLocalRace *self)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    if (self->challenge == NULL) {
        deal(self, has_neighbour(self) ? LLK_AGAINST_NEIGHBOUR : LLK_AGAINST_COMPUTER, FALSE,
             FALSE);
        return;
    }

    g_autoptr(LlkRaceSetup) setup = new_ghost_setup(self);

    self->paused = FALSE;
    begin(self, setup);
}

static gboolean is_racing(LlkLocalRace *self, const LlkChallenge *challenge)
{
    if (!llk_local_race_resume(self, LLK_AGAINST_GHOST) || self->hides_faces ||
        llk_racer_is_done(llk_race_get_own_racer(self->race)))
        return FALSE;

    g_autofree char *present = llk_challenge_format(self->challenge);
    g_autofree char *wanted = llk_challenge_format(challenge);

    return g_str_equal(present, wanted);
}

void llk_local_race_challenge(LlkLocalRace *self, LlkChallenge *challenge, LlkGhostOrigin origin)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    if (is_racing(self, challenge)) {
        llk_challenge_free(challenge);
        return;
    }
    g_clear_pointer(&self->challenge, llk_challenge_free);
    self->challenge = challenge;
    self->origin = origin;
    llk_local_race_rematch(self);
}

void llk_local_race_end(LlkLocalRace *self)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    g_autoptr(LlkLocalRace) alive = g_object_ref(self);

    llk_job_cancel(&self->dealing);
    if (self->race != NULL)
        llk_referee_end(self->race);
    llk_derived_notify(alive, properties, self->known);
}

void llk_local_race_set_paused(LlkLocalRace *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    self->paused = paused;
    if (self->race != NULL)
        llk_race_set_paused(self->race, paused);
}

void llk_local_race_set_held(LlkLocalRace *self, gboolean held)
{
    g_return_if_fail(LLK_IS_LOCAL_RACE(self));

    self->held = held;
    if (self->race != NULL)
        llk_race_set_held(self->race, held);
}

LlkLocalRace *llk_local_race_new(GSettings *settings, LlkStore *store, const LlkClock *clock,
                                 guint64 seed)
{
    LlkLocalRace *self = g_object_new(LLK_TYPE_LOCAL_RACE, NULL);

    self->settings = g_object_ref(settings);
    self->store = g_object_ref(store);
    self->clock = clock;
    self->random = (LlkRandom){seed};
    self->sides.head_start_percent = LLK_USUAL_HEAD_START_PERCENT;
    return self;
}

static void llk_local_race_finalize(GObject *object)
{
    LlkLocalRace *self = LLK_LOCAL_RACE(object);

    llk_job_cancel(&self->dealing);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        g_clear_object(&self->drivers[seat]);
    g_clear_object(&self->race);
    g_clear_pointer(&self->challenge, llk_challenge_free);
    g_object_unref(self->store);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(llk_local_race_parent_class)->finalize(object);
}

static void llk_local_race_class_init(LlkLocalRaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_local_race_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    race_changed_signal = g_signal_new("race-changed", LLK_TYPE_LOCAL_RACE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    failed_signal = g_signal_new("failed", LLK_TYPE_LOCAL_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_local_race_init(LlkLocalRace *self)
{
}

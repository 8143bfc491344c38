#include "game/race/racer.h"

#include "game/derived.h"

/* The game's way into the race's log, which it keeps alive, since a view may hold on to it. */
typedef struct {
    LlkLogKeeper keeper;
    LlkRaceLog *log;
    int seat;
    LlkRaceEffect effect;
} Gate;

struct _LlkRacer {
    GObject parent_instance;
    LlkGame *game;
    const Gate *gate;
    const LlkLane *lane;
    gint64 now_ms;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkRacer, llk_racer, G_TYPE_OBJECT)

static const LlkItemState *get_items(LlkRacer *self)
{
    return llk_log_items(self->lane->log);
}

int llk_racer_get_number(LlkRacer *self)
{
    return self->lane->seat;
}

const LlkSeat *llk_racer_get_seat(LlkRacer *self)
{
    return &llk_race_log_setup(self->gate->log)->seats[self->lane->seat];
}

LlkGame *llk_racer_get_game(LlkRacer *self)
{
    return self->game;
}

LlkRacerState llk_racer_get_state(LlkRacer *self)
{
    if (llk_racer_is_done(self))
        return self->lane->retired || self->lane->removed ? LLK_RACER_RETIRED : LLK_RACER_FINISHED;
    return self->now_ms < self->lane->start_ms ? LLK_RACER_WAITING : LLK_RACER_RACING;
}

int llk_racer_get_countdown(LlkRacer *self)
{
    return llk_racer_get_state(self) == LLK_RACER_WAITING
               ? (int)((self->lane->start_ms - self->now_ms + 999) / 1000)
               : 0;
}

gboolean llk_racer_is_done(LlkRacer *self)
{
    return llk_lane_is_done(self->lane);
}

gboolean llk_racer_is_removed(LlkRacer *self)
{
    return self->lane->removed;
}

gboolean llk_racer_has_stake(LlkRacer *self)
{
    return !llk_racer_is_done(self) && llk_log_has(self->lane->log, LLK_COMMAND_MATCH);
}

int llk_racer_get_place(LlkRacer *self)
{
    return self->lane->place;
}

int llk_racer_get_pairs_left(LlkRacer *self)
{
    return self->lane->pairs_left;
}

int llk_racer_get_best_combo(LlkRacer *self)
{
    return self->lane->best_combo;
}

gint64 llk_racer_get_finish_ms(LlkRacer *self)
{
    return self->lane->pairs_left == 0 ? self->lane->progress_ms : -1;
}

LlkItem llk_racer_get_item(LlkRacer *self, int slot)
{
    return slot >= 0 && slot < LLK_TRAY_SIZE ? get_items(self)->tray[slot] : LLK_ITEM_NONE;
}

LlkItem llk_racer_get_mark(LlkRacer *self, LlkCell cell)
{
    return cell <= LLK_N_TYPES ? get_items(self)->marks.of_type[cell] : LLK_ITEM_NONE;
}

gboolean llk_racer_is_shielded(LlkRacer *self)
{
    return get_items(self)->shielded;
}

static gboolean is_racing_before(LlkRacer *self, gint64 time_ms)
{
    return llk_racer_get_state(self) == LLK_RACER_RACING && self->now_ms < time_ms;
}

gboolean llk_racer_is_blindfolded(LlkRacer *self)
{
    return is_racing_before(self, get_items(self)->blind_until_ms);
}

gboolean llk_racer_is_immune(LlkRacer *self)
{
    return is_racing_before(self, get_items(self)->immune_until_ms);
}

LlkItem llk_racer_get_threat(LlkRacer *self)
{
    LlkAttack attack;

    return llk_lane_get_incoming(self->lane, &attack) &&
                   self->now_ms >= attack.lands_ms - LLK_WARNING_MS
               ? attack.item
               : LLK_ITEM_NONE;
}

static int get_state(gpointer self)
{
    return (int)llk_racer_get_state(self);
}

static int get_threat(gpointer self)
{
    return (int)llk_racer_get_threat(self);
}

static int get_tray(gpointer self)
{
    int tray = 0;

    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
        tray = tray * LLK_N_ITEMS + (int)llk_racer_get_item(self, slot);
    return tray;
}

static const LlkDerived properties[] = {
    {"state", G_TYPE_INT, get_state},
    {"countdown", G_TYPE_INT, LLK_GETTER(llk_racer_get_countdown)},
    {"place", G_TYPE_INT, LLK_GETTER(llk_racer_get_place)},
    {"pairs-left", G_TYPE_INT, LLK_GETTER(llk_racer_get_pairs_left)},
    {"shielded", G_TYPE_BOOLEAN, LLK_GETTER(llk_racer_is_shielded)},
    {"blindfolded", G_TYPE_BOOLEAN, LLK_GETTER(llk_racer_is_blindfolded)},
    {"immune", G_TYPE_BOOLEAN, LLK_GETTER(llk_racer_is_immune)},
    {"threat", G_TYPE_INT, get_threat},
    {"tray", G_TYPE_INT, get_tray},
    {0},
};

LlkRaceEffect llk_racer_get_last_effect(LlkRacer *self)
{
    return self->gate->effect;
}

void llk_racer_follow_watch(LlkRacer *self, const LlkStopwatch *watch)
{
    self->now_ms = watch->elapsed_ms;
    if (llk_game_get_clock(self->game) != NULL && llk_lane_is_playing(self->lane))
        llk_game_follow_watch(self->game, watch);
}

void llk_racer_update(LlkRacer *self)
{
    const gboolean concealed =
        self->lane->retired || llk_racer_get_state(self) == LLK_RACER_WAITING ||
        llk_racer_is_blindfolded(self) || is_racing_before(self, self->lane->steady_ms);

    if (concealed != llk_game_is_concealed(self->game))
        llk_game_set_concealed(self->game, concealed);
    llk_derived_notify(self, properties, self->known);
}

/* The player's own penalty is counted down in seconds. */
static gint64 get_penalty_change_ms(LlkRacer *self)
{
    const gint64 left_ms = llk_log_penalty_ends_ms(self->lane->log) - self->now_ms;

    return llk_game_get_clock(self->game) != NULL && llk_lane_is_playing(self->lane) &&
                   llk_log_count_mistakes(self->lane->log) > 0 && left_ms > 0
               ? self->now_ms + (left_ms - 1) % 1000 + 1
               : LLK_NEVER;
}

gint64 llk_racer_get_next_change_ms(LlkRacer *self)
{
    LlkAttack attack;
    const gint64 moments[] = {
        self->lane->start_ms,
        self->lane->steady_ms,
        get_penalty_change_ms(self),
        get_items(self)->blind_until_ms,
        get_items(self)->immune_until_ms,
        llk_lane_get_incoming(self->lane, &attack) ? attack.lands_ms - LLK_WARNING_MS : LLK_NEVER,
    };
    gint64 next = LLK_NEVER;

    for (gsize i = 0; i < G_N_ELEMENTS(moments); i++)
        if (moments[i] > self->now_ms)
            next = MIN(next, moments[i]);
    return next;
}

static gboolean pass_gate(LlkLogKeeper *keeper, const LlkCommand *command, LlkEffect *effect)
{
    Gate *gate = (Gate *)keeper;

    return llk_race_log_append(gate->log, &(LlkEntry){.seat = gate->seat, .command = *command},
                               &gate->effect, effect);
}

static void free_gate(LlkLogKeeper *keeper)
{
    llk_race_log_unref(((Gate *)keeper)->log);
    g_free(keeper);
}

LlkRacer *llk_racer_new(LlkRaceLog *log, int seat, const LlkClock *clock)
{
    LlkRacer *self = g_object_new(LLK_TYPE_RACER, NULL);
    const LlkSetup setup = {.mode = "race", .words = llk_race_log_setup(log)->words};
    Gate *gate = g_new(Gate, 1);

    *gate = (Gate){{pass_gate, free_gate}, llk_race_log_ref(log), .seat = seat};
    self->gate = gate;
    self->lane = llk_race_log_lane(log, seat);
    self->game = llk_game_new_kept(&setup, self->lane->log, &gate->keeper, clock);
    llk_game_set_paused(self->game, FALSE);
    return self;
}

static void llk_racer_finalize(GObject *object)
{
    g_object_unref(LLK_RACER(object)->game);
    G_OBJECT_CLASS(llk_racer_parent_class)->finalize(object);
}

static void llk_racer_class_init(LlkRacerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_racer_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
}

static void llk_racer_init(LlkRacer *self)
{
}

#include "game/race/race-private.h"

G_DEFINE_FINAL_TYPE(LlkRacer, llk_racer, G_TYPE_OBJECT)

static const LlkItemState *get_items(LlkRacer *self)
{
    return llk_log_items(llk_game_get_log(self->game));
}

int llk_racer_get_number(LlkRacer *self)
{
    return self->number;
}

const LlkSeat *llk_racer_get_seat(LlkRacer *self)
{
    return &self->seat;
}

LlkGame *llk_racer_get_game(LlkRacer *self)
{
    return self->game;
}

LlkRacerState llk_racer_get_state(LlkRacer *self)
{
    if (llk_racer_is_done(self))
        return self->retired ? LLK_RACER_RETIRED : LLK_RACER_FINISHED;
    return self->now_ms < self->start_ms ? LLK_RACER_WAITING : LLK_RACER_RACING;
}

gboolean llk_racer_is_done(LlkRacer *self)
{
    return self->retired || self->finish_order > 0;
}

gboolean llk_racer_has_stake(LlkRacer *self)
{
    return !llk_racer_is_done(self) &&
           llk_log_has(llk_game_get_log(llk_racer_get_game(self)), LLK_COMMAND_MATCH);
}

int llk_racer_get_place(LlkRacer *self)
{
    return self->place;
}

int llk_racer_get_pairs_left(LlkRacer *self)
{
    return self->pairs_left;
}

int llk_racer_get_best_combo(LlkRacer *self)
{
    return self->best_combo;
}

gint64 llk_racer_get_finish_ms(LlkRacer *self)
{
    return self->finish_order > 0 ? self->finish_ms : -1;
}

int llk_racer_count_commands(LlkRacer *self)
{
    return self->n_commands;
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

gboolean llk_racer_get_incoming(LlkRacer *self, LlkAttack *attack)
{
    if (self->incoming->len == 0)
        return FALSE;
    *attack = g_array_index(self->incoming, LlkAttack, 0);
    attack->lands_ms = MAX(attack->lands_ms, get_items(self)->immune_until_ms);
    return TRUE;
}

LlkItem llk_racer_get_threat(LlkRacer *self)
{
    LlkAttack attack;

    return llk_racer_get_incoming(self, &attack) && self->now_ms >= attack.lands_ms - LLK_WARNING_MS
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
    return LLK_RACER(self)->tray_changes;
}

static const LlkDerived properties[] = {
    {"state", G_TYPE_INT, get_state},
    {"place", G_TYPE_INT, LLK_GETTER(llk_racer_get_place)},
    {"pairs-left", G_TYPE_INT, LLK_GETTER(llk_racer_get_pairs_left)},
    {"shielded", G_TYPE_BOOLEAN, LLK_GETTER(llk_racer_is_shielded)},
    {"blindfolded", G_TYPE_BOOLEAN, LLK_GETTER(llk_racer_is_blindfolded)},
    {"immune", G_TYPE_BOOLEAN, LLK_GETTER(llk_racer_is_immune)},
    {"threat", G_TYPE_INT, get_threat},
    {"tray", G_TYPE_INT, get_tray},
    {0},
};

static gboolean removes_a_pair(const LlkCommand *command)
{
    return command->kind == LLK_COMMAND_MATCH || command->kind == LLK_COMMAND_AUTO_MATCH ||
           (command->kind == LLK_COMMAND_USE && command->item == LLK_ITEM_BOMB);
}

void llk_racer_measure(LlkRacer *self, const LlkLog *log)
{
    int last = llk_log_length(log) - 1;

    while (last >= 0 && !removes_a_pair(llk_log_command(log, last)))
        last--;
    self->progress_ms = last >= 0 ? llk_log_command(log, last)->time_ms : 0;
    self->pairs_left = llk_log_pairs_left(log);
    self->best_combo = llk_log_score(log)->best_combo;
}

void llk_racer_update(LlkRacer *self)
{
    const gboolean concealed = self->retired || llk_racer_get_state(self) == LLK_RACER_WAITING ||
                               llk_racer_is_blindfolded(self) ||
                               is_racing_before(self, self->steady_ms);

    if (concealed != llk_game_is_concealed(self->game))
        llk_game_set_concealed(self->game, concealed);
    llk_derived_notify(self, properties, self->known);
}

gint64 llk_racer_get_next_change_ms(LlkRacer *self)
{
    LlkAttack attack;
    const gint64 moments[] = {
        self->start_ms,
        self->steady_ms,
        get_items(self)->blind_until_ms,
        get_items(self)->immune_until_ms,
        llk_racer_get_incoming(self, &attack) ? attack.lands_ms - LLK_WARNING_MS : LLK_NEVER,
    };
    gint64 next = LLK_NEVER;

    for (gsize i = 0; i < G_N_ELEMENTS(moments); i++)
        if (moments[i] > self->now_ms)
            next = MIN(next, moments[i]);
    return next;
}

LlkRacer *llk_racer_new(const LlkRaceSetup *setup, int number, const LlkClock *clock)
{
    LlkRacer *self = g_object_new(LLK_TYPE_RACER, NULL);
    LlkLog *log = setup->seats[number].kind == LLK_SEAT_GHOST
                      ? llk_log_new(&setup->deal, setup->proof, 0)
                      : llk_log_new_for_race(&setup->deal, setup->proof, &setup->marks);

    /* A position takes 2 kB, and nobody looks back on a rival's. */
    if (clock == NULL && setup->seats[number].kind != LLK_SEAT_GHOST)
        llk_log_keep_no_steps(log);
    /* The race starts every game's clock, where alone the first selection would. */
    llk_log_append(log, &(LlkCommand){.kind = LLK_COMMAND_CLOCK}, NULL);
    llk_racer_measure(self, log);
    self->number = number;
    self->place = number + 1;
    self->seat = setup->seats[number];
    self->start_ms = llk_race_setup_start_ms(setup, number);
    self->game = llk_game_new(&(LlkSetup){.mode = "race", .words = setup->words}, log, clock);
    llk_game_set_paused(self->game, FALSE);
    return self;
}

static void llk_racer_finalize(GObject *object)
{
    LlkRacer *self = LLK_RACER(object);

    g_object_unref(self->game);
    g_array_unref(self->unanswered);
    g_array_unref(self->incoming);
    G_OBJECT_CLASS(llk_racer_parent_class)->finalize(object);
}

static void llk_racer_class_init(LlkRacerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_racer_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
}

static void llk_racer_init(LlkRacer *self)
{
    self->unanswered = g_array_new(FALSE, FALSE, sizeof(LlkAttack));
    self->incoming = g_array_new(FALSE, FALSE, sizeof(LlkAttack));
}

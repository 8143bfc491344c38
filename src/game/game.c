#include "game/game.h"

#include "game/derived.h"
#include "game/words/word-sides.h"

/* Bounds the thinking time that a kill gives back. */
#define MS_BETWEEN_CLOCK_COMMANDS 10000
#define LOW_TIME_SECONDS 20

struct _LlkGame {
    GObject parent_instance;
    LlkSetup setup;
    LlkLog *log;
    LlkLogKeeper *keeper; /* or NULL */
    LlkBoard *board;
    LlkStopwatch watch;
    LlkPath hint; /* with no points when none is shown */
    LlkDealMarks marks;
    gboolean paused;
    gboolean held;
    gboolean concealed;
    gboolean relaxed;
    gboolean telling; /* of a command, so that no handler can slip another in */
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkGame, llk_game, G_TYPE_OBJECT)

static guint command_signal;
static guint hinted_signal;
static guint moved_signal;
static guint finished_signal;

const LlkSetup *llk_game_get_setup(LlkGame *self)
{
    return &self->setup;
}

const LlkLog *llk_game_get_log(LlkGame *self)
{
    return self->log;
}

LlkBoard *llk_game_get_board(LlkGame *self)
{
    return self->board;
}

const LlkClock *llk_game_get_clock(LlkGame *self)
{
    return self->watch.clock;
}

LlkPhase llk_game_get_phase(LlkGame *self)
{
    if (llk_game_is_finished(self))
        return llk_log_is_won(self->log) ? LLK_PHASE_WON : LLK_PHASE_LOST;
    if (self->paused || (self->held && llk_game_is_started(self)))
        return LLK_PHASE_PAUSED;
    return llk_game_is_started(self) ? LLK_PHASE_PLAYING : LLK_PHASE_READY;
}

gboolean llk_game_accepts_moves(LlkGame *self)
{
    return !self->paused && !self->held && !llk_game_is_finished(self);
}

gboolean llk_game_is_paused_by_player(LlkGame *self)
{
    return self->paused;
}

gboolean llk_game_is_concealed(LlkGame *self)
{
    return self->concealed;
}

/* Of a command given now. */
static gint64 get_command_ms(LlkGame *self)
{
    return MAX(self->watch.elapsed_ms, llk_log_elapsed_ms(self->log));
}

int llk_game_get_penalty(LlkGame *self)
{
    const gint64 left_ms = llk_log_penalty_ends_ms(self->log) - get_command_ms(self);

    return llk_log_is_race(self->log) && left_ms > 0 ? (int)((left_ms + 999) / 1000) : 0;
}

LlkDealMarks llk_game_get_marks(LlkGame *self)
{
    return self->marks | (llk_log_score(self->log)->assisted ? LLK_DEAL_ASSISTED : 0);
}

gint64 llk_game_get_elapsed_ms(LlkGame *self)
{
    return llk_stopwatch_peek(&self->watch, llk_log_deadline_ms(self->log));
}

int llk_game_get_seconds_played(LlkGame *self)
{
    return (int)(self->watch.elapsed_ms / 1000);
}

const LlkPath *llk_game_get_hint(LlkGame *self)
{
    return self->hint.n_points > 0 && llk_game_accepts_moves(self) ? &self->hint : NULL;
}

const LlkPosition *llk_game_get_deal(LlkGame *self)
{
    return &llk_log_deal(self->log)->position;
}

const LlkPosition *llk_game_get_position(LlkGame *self)
{
    return llk_log_position(self->log);
}

const LlkScore *llk_game_get_score(LlkGame *self)
{
    return llk_log_score(self->log);
}

int llk_game_get_pairs_left(LlkGame *self)
{
    return llk_log_pairs_left(self->log);
}

int llk_game_get_time_limit(LlkGame *self)
{
    const gint64 deadline = llk_log_deadline_ms(self->log);

    return deadline < G_MAXINT64 && !self->relaxed ? (int)(deadline / 1000) : 0;
}

/* Whole seconds played and left always add up to the limit. */
int llk_game_get_seconds_left(LlkGame *self)
{
    return MAX(llk_game_get_time_limit(self) - llk_game_get_seconds_played(self), 0);
}

gboolean llk_game_is_time_low(LlkGame *self)
{
    const int limit = llk_game_get_time_limit(self);

    return limit > 0 && llk_game_get_seconds_left(self) <= MIN(LOW_TIME_SECONDS, limit / 3);
}

gboolean llk_game_is_started(LlkGame *self)
{
    return llk_log_is_started(self->log);
}

gboolean llk_game_is_finished(LlkGame *self)
{
    return llk_log_is_won(self->log) || llk_log_is_lost(self->log);
}

gboolean llk_game_is_in_progress(LlkGame *self)
{
    return llk_game_is_started(self) && !llk_game_is_finished(self);
}

gboolean llk_game_used_hint(LlkGame *self)
{
    return llk_log_has(self->log, LLK_COMMAND_HINT);
}

gboolean llk_game_can_undo(LlkGame *self)
{
    return llk_game_accepts_moves(self) && llk_history_undo_index(llk_log_history(self->log)) >= 0;
}

gboolean llk_game_can_redo(LlkGame *self)
{
    return llk_game_accepts_moves(self) && llk_history_redo_index(llk_log_history(self->log)) >= 0;
}

gboolean llk_game_is_hinted(LlkGame *self, LlkSpot spot)
{
    const LlkPath *hint = llk_game_get_hint(self);

    return hint != NULL &&
           llk_pair_has((LlkPair){hint->points[0], hint->points[hint->n_points - 1]}, spot);
}

static int is_hint_shown(gpointer self)
{
    return llk_game_get_hint(self) != NULL;
}

static int get_total(gpointer self)
{
    return llk_score_total(llk_game_get_score(self));
}

static int get_combo(gpointer self)
{
    return llk_game_get_score(self)->combo;
}

static int get_phase(gpointer self)
{
    return (int)llk_game_get_phase(self);
}

static int is_lost(gpointer self)
{
    return llk_game_get_phase(self) == LLK_PHASE_LOST;
}

static int get_marks(gpointer self)
{
    return (int)llk_game_get_marks(self);
}

static const LlkDerived properties[] = {
    {"phase", G_TYPE_INT, get_phase},
    {"accepts-moves", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_accepts_moves)},
    {"paused", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_is_paused_by_player)},
    {"concealed", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_is_concealed)},
    {"started", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_is_started)},
    {"finished", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_is_finished)},
    {"lost", G_TYPE_BOOLEAN, is_lost},
    {"can-undo", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_can_undo)},
    {"can-redo", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_can_redo)},
    {"hint-shown", G_TYPE_BOOLEAN, is_hint_shown},
    {"score", G_TYPE_INT, get_total},
    {"combo", G_TYPE_INT, get_combo},
    {"pairs-left", G_TYPE_INT, LLK_GETTER(llk_game_get_pairs_left)},
    {"seconds-played", G_TYPE_INT, LLK_GETTER(llk_game_get_seconds_played)},
    {"time-limit", G_TYPE_INT, LLK_GETTER(llk_game_get_time_limit)},
    {"time-low", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_is_time_low)},
    {"marks", G_TYPE_INT, get_marks},
    {"used-hint", G_TYPE_BOOLEAN, LLK_GETTER(llk_game_used_hint)},
    {"penalty", G_TYPE_INT, LLK_GETTER(llk_game_get_penalty)},
    {0},
};

static void notify_changes(LlkGame *self)
{
    self->watch.running = llk_game_get_phase(self) == LLK_PHASE_PLAYING;
    llk_derived_notify(self, properties, self->known);
}

/* The one way in which a game changes. It keeps itself alive, whatever the handlers do. */
static gboolean append(LlkGame *self, const LlkCommand *command)
{
    LlkEffect effect;

    if (self->telling ||
        !(self->keeper != NULL ? self->keeper->append(self->keeper, command, &effect)
                               : llk_log_append(self->log, command, &effect)))
        return FALSE;

    /* The log runs out of time as ever, but the player is not stopped. */
    const gboolean goes_on = self->relaxed && llk_log_is_lost(self->log);

    g_object_ref(self);
    self->watch.elapsed_ms = MAX(self->watch.elapsed_ms, command->time_ms);
    self->watch.running = llk_game_get_phase(self) == LLK_PHASE_PLAYING;
    if (effect.matched || effect.rearranged || (llk_game_is_finished(self) && !goes_on)) {
        self->hint.n_points = 0;
        llk_board_set_position(self->board, llk_log_position(self->log));
    }
    self->telling = TRUE;
    g_signal_emit(self, command_signal, 0, command);
    llk_board_emit_effect(self->board, &effect);
    self->telling = FALSE;
    if (goes_on)
        llk_game_keep_playing(self);

    const gboolean finished = llk_game_is_finished(self);
    notify_changes(self);
    if (finished)
        g_signal_emit(self, finished_signal, 0);
    else if (effect.matched || effect.rearranged)
        g_signal_emit(self, moved_signal, 0);
    g_object_unref(self);
    return TRUE;
}

static void log_time(LlkGame *self)
{
    append(self, &(LlkCommand){.kind = LLK_COMMAND_CLOCK, .time_ms = self->watch.elapsed_ms});
}

void llk_game_tick(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    const gint64 deadline = llk_log_deadline_ms(self->log);

    /* A command happens at the moment it began, so the deadline cannot fall inside it. */
    if (self->telling)
        return;
    llk_stopwatch_sample(&self->watch, deadline);
    if (self->watch.running &&
        self->watch.elapsed_ms >=
            MIN(deadline, llk_log_elapsed_ms(self->log) + MS_BETWEEN_CLOCK_COMMANDS))
        log_time(self);
    else
        notify_changes(self);
}

gboolean llk_game_play(LlkGame *self, LlkCommand command)
{
    g_return_val_if_fail(LLK_IS_GAME(self), FALSE);

    g_autoptr(LlkGame) alive = g_object_ref(self);

    llk_game_tick(alive);
    command.time_ms = get_command_ms(self);
    /* A stuck board is of no use to anyone, so it is mended even behind a dialog. */
    return (llk_game_accepts_moves(self) || command.kind == LLK_COMMAND_FREE_SHUFFLE) &&
           append(self, &command);
}

gboolean llk_game_follow(LlkGame *self, const LlkCommand *command)
{
    g_return_val_if_fail(LLK_IS_GAME(self), FALSE);

    return append(self, command);
}

static void refuse_words(LlkGame *self, LlkPair pair, LlkMoveResult reason)
{
    const LlkWordSide first = llk_word_sides_at(llk_log_position(self->log), pair.first);
    const LlkPair word_first = first == LLK_SIDE_WORD ? pair : (LlkPair){pair.second, pair.first};

    if (first == llk_word_sides_at(llk_log_position(self->log), pair.second)) {
        llk_board_select(self->board, &pair.second);
        return;
    }
    if (reason == LLK_MOVE_DIFFERENT_TYPES)
        llk_game_play(self, (LlkCommand){.kind = LLK_COMMAND_MISTAKE, .pair = word_first});
    llk_board_refuse_words(self->board, word_first, reason);
}

static void try_match(LlkGame *self, LlkPair pair)
{
    LlkPosition position = *llk_log_position(self->log);
    const LlkMoveResult result = llk_move_play(&position, pair, NULL);

    if (result == LLK_MOVE_LEGAL)
        llk_game_play(self, (LlkCommand){.kind = LLK_COMMAND_MATCH, .pair = pair});
    else if (self->setup.words != NULL)
        refuse_words(self, pair, result);
    else
        llk_board_refuse(self->board, pair, result);
}

void llk_game_choose(LlkGame *self, LlkSpot spot)
{
    g_return_if_fail(LLK_IS_GAME(self));

    g_autoptr(LlkGame) alive = g_object_ref(self);

    llk_game_tick(alive);
    if (self->telling || self->concealed || !llk_game_accepts_moves(self) ||
        !llk_cell_is_tile(llk_position_get(llk_log_position(self->log), spot)))
        return;
    if (llk_game_get_penalty(self) > 0) {
        llk_board_refuse_too_soon(self->board, spot);
        return;
    }
    if (llk_position_is_held(llk_log_position(self->log), spot)) {
        llk_board_refuse_held(self->board, spot);
        return;
    }
    if (!llk_game_is_started(self))
        log_time(self);

    const LlkSpot *selection = llk_board_get_selection(self->board);

    /* Taking up the hint keeps it in view until the pair is complete. */
    if (selection != NULL || !llk_game_is_hinted(self, spot))
        self->hint.n_points = 0;
    if (selection == NULL || llk_spot_equal(*selection, spot))
        llk_board_select(self->board, selection == NULL ? &spot : NULL);
    else
        try_match(self, (LlkPair){*selection, spot});
    notify_changes(self);
}

void llk_game_deselect(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    self->hint.n_points = 0;
    llk_board_select(self->board, NULL);
    notify_changes(self);
}

static void seek(LlkGame *self, int step)
{
    llk_game_play(self, (LlkCommand){.kind = LLK_COMMAND_SEEK, .step = step});
}

void llk_game_undo(LlkGame *self)
{
    seek(self, llk_history_undo_index(llk_log_history(self->log)));
}

void llk_game_redo(LlkGame *self)
{
    seek(self, llk_history_redo_index(llk_log_history(self->log)));
}

void llk_game_keep_playing(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    llk_stopwatch_sample(&self->watch, G_MAXINT64);
    append(self,
           &(LlkCommand){.kind = LLK_COMMAND_KEEP_PLAYING, .time_ms = self->watch.elapsed_ms});
}

void llk_game_show_hint(LlkGame *self, LlkPair pair)
{
    g_return_if_fail(LLK_IS_GAME(self));

    if (!llk_game_accepts_moves(self) ||
        !llk_path_find(llk_log_position(self->log), pair, &self->hint))
        return;
    llk_board_select(self->board, NULL);
    notify_changes(self);
    g_signal_emit(self, hinted_signal, 0);
}

/* The time so far goes into the log, so that a game comes back as it was left. */
static void set_stop(LlkGame *self, gboolean *stop, gboolean value)
{
    g_autoptr(LlkGame) alive = g_object_ref(self);

    llk_game_tick(alive);
    if (llk_game_is_finished(self) && stop == &self->paused)
        return;
    *stop = value;
    if (self->watch.elapsed_ms > llk_log_elapsed_ms(self->log))
        log_time(self);
    notify_changes(self);
}

void llk_game_set_paused(LlkGame *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_GAME(self));

    set_stop(self, &self->paused, paused);
}

void llk_game_set_held(LlkGame *self, gboolean held)
{
    g_return_if_fail(LLK_IS_GAME(self));

    set_stop(self, &self->held, held);
}

void llk_game_set_relaxed(LlkGame *self, gboolean relaxed)
{
    g_return_if_fail(LLK_IS_GAME(self));

    self->relaxed = relaxed;
    notify_changes(self);
}

void llk_game_set_concealed(LlkGame *self, gboolean concealed)
{
    g_return_if_fail(LLK_IS_GAME(self));

    self->concealed = concealed;
    if (concealed)
        llk_game_deselect(self);
    notify_changes(self);
}

void llk_game_set_marks(LlkGame *self, LlkDealMarks marks)
{
    g_return_if_fail(LLK_IS_GAME(self));

    self->marks = marks;
    notify_changes(self);
}

LlkGame *llk_game_new(const LlkSetup *setup, LlkLog *log, const LlkClock *clock)
{
    LlkGame *self = g_object_new(LLK_TYPE_GAME, NULL);

    self->setup = llk_setup_copy(setup);
    self->log = log;
    self->board = llk_board_new(llk_log_position(log));
    self->watch = (LlkStopwatch){.clock = clock, .elapsed_ms = llk_log_elapsed_ms(log)};
    self->paused = clock != NULL && llk_game_is_in_progress(self);
    notify_changes(self);
    return self;
}

LlkGame *llk_game_new_kept(const LlkSetup *setup, LlkLog *log, LlkLogKeeper *keeper,
                           const LlkClock *clock)
{
    LlkGame *self = llk_game_new(setup, log, clock);

    self->keeper = keeper;
    return self;
}

void llk_game_follow_watch(LlkGame *self, const LlkStopwatch *watch)
{
    const int penalty = llk_game_get_penalty(self);

    self->watch.elapsed_ms = watch->elapsed_ms;
    self->watch.sampled_at_ms = watch->sampled_at_ms;
    if (!self->telling && llk_game_get_penalty(self) != penalty)
        notify_changes(self);
}

static void llk_game_finalize(GObject *object)
{
    LlkGame *self = LLK_GAME(object);

    g_object_unref(self->board);
    if (self->keeper != NULL)
        self->keeper->free(self->keeper);
    else
        llk_log_free(self->log);
    llk_setup_clear(&self->setup);
    G_OBJECT_CLASS(llk_game_parent_class)->finalize(object);
}

static void llk_game_class_init(LlkGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_game_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);

    command_signal = g_signal_new("command", LLK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
    hinted_signal = g_signal_new("hinted", LLK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    moved_signal = g_signal_new("moved", LLK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    finished_signal = g_signal_new("finished", LLK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void llk_game_init(LlkGame *self)
{
}

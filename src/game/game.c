#include "game/game.h"

#include "game/advisor.h"

#define LOW_TIME_SECONDS 20
/* Bounds the thinking time that a kill gives back. */
#define SECONDS_BETWEEN_SAVES 10

struct _LlkGame {
    GObject parent_instance;
    LlkSetup setup;
    LlkBoard *board;
    LlkAdvisor *advisor;
    LlkScore score;
    LlkPath hint; /* with no points when none is shown */
    gboolean started;
    gboolean paused;
    gboolean held;
    gboolean warned;
    gboolean acting; /* between begin_action() and end_action() */

    const LlkClock *clock;
    gint64 elapsed_ms; /* as of sampled_at_ms */
    gint64 sampled_at_ms;
    guint tick_source;
};

G_DEFINE_FINAL_TYPE(LlkGame, llk_game, G_TYPE_OBJECT)

enum {
    CHANGED,
    TICKED,
    EVENT,
    SAVE_NEEDED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

LlkBoard *llk_game_get_board(LlkGame *self)
{
    return self->board;
}

const LlkSetup *llk_game_get_setup(LlkGame *self)
{
    return &self->setup;
}

const LlkScore *llk_game_get_score(LlkGame *self)
{
    return &self->score;
}

static const LlkHistory *get_history(LlkGame *self)
{
    return llk_board_get_history(self->board);
}

const LlkPosition *llk_game_get_deal(LlkGame *self)
{
    return &llk_history_step(get_history(self), 0)->position;
}

const LlkPath *llk_game_get_hint(LlkGame *self)
{
    return self->hint.n_points > 0 && llk_game_accepts_moves(self) ? &self->hint : NULL;
}

static gint64 get_limit_ms(LlkGame *self)
{
    return self->setup.time_limit > 0 ? self->setup.time_limit * (gint64)1000 : G_MAXINT64;
}

LlkPhase llk_game_get_phase(LlkGame *self)
{
    if (llk_board_count_pairs_left(self->board) == 0)
        return LLK_PHASE_WON;
    if (self->elapsed_ms >= get_limit_ms(self))
        return LLK_PHASE_LOST;
    if (self->paused || (self->held && self->started))
        return LLK_PHASE_PAUSED;
    return self->started ? LLK_PHASE_PLAYING : LLK_PHASE_READY;
}

gboolean llk_game_is_started(LlkGame *self)
{
    return self->started;
}

gboolean llk_game_is_finished(LlkGame *self)
{
    const LlkPhase phase = llk_game_get_phase(self);

    return phase == LLK_PHASE_WON || phase == LLK_PHASE_LOST;
}

gboolean llk_game_is_in_progress(LlkGame *self)
{
    return self->started && !llk_game_is_finished(self);
}

gboolean llk_game_accepts_moves(LlkGame *self)
{
    return !self->paused && !self->held && !llk_game_is_finished(self);
}

gboolean llk_game_is_paused_by_player(LlkGame *self)
{
    return self->paused;
}

static gint64 elapsed_at(LlkGame *self, gint64 now_ms)
{
    if (llk_game_get_phase(self) != LLK_PHASE_PLAYING)
        return self->elapsed_ms;
    return MIN(self->elapsed_ms + now_ms - self->sampled_at_ms, get_limit_ms(self));
}

gint64 llk_game_get_elapsed_ms(LlkGame *self)
{
    return elapsed_at(self, self->clock->monotonic_ms(self->clock->data));
}

int llk_game_get_seconds_played(LlkGame *self)
{
    return (int)(self->elapsed_ms / 1000);
}

int llk_game_get_seconds_left(LlkGame *self)
{
    return MAX(self->setup.time_limit - llk_game_get_seconds_played(self), 0);
}

gboolean llk_game_is_time_low(LlkGame *self)
{
    return self->setup.time_limit > 0 &&
           llk_game_get_seconds_left(self) <= MIN(LOW_TIME_SECONDS, self->setup.time_limit / 3);
}

LlkVerdict llk_game_get_verdict(LlkGame *self)
{
    return llk_advisor_get_verdict(self->advisor);
}

gboolean llk_game_is_thinking(LlkGame *self)
{
    return llk_advisor_is_thinking(self->advisor);
}

gboolean llk_game_is_verdict_pending(LlkGame *self)
{
    return llk_advisor_is_verdict_pending(self->advisor);
}

gboolean llk_game_can_undo(LlkGame *self)
{
    return llk_game_accepts_moves(self) && llk_history_undo_index(get_history(self)) >= 0;
}

gboolean llk_game_can_redo(LlkGame *self)
{
    return llk_game_accepts_moves(self) && llk_history_redo_index(get_history(self)) >= 0;
}

gboolean llk_game_can_rewind(LlkGame *self)
{
    return llk_game_accepts_moves(self) && llk_game_get_verdict(self) == LLK_VERDICT_UNWINNABLE &&
           llk_advisor_find_last_winnable(self->advisor) >= 0;
}

LlkSavedGame llk_game_peek(LlkGame *self)
{
    return (LlkSavedGame){self->setup, (LlkHistory *)get_history(self), self->score,
                          self->elapsed_ms, self->started};
}

static void emit_event(LlkGame *self, LlkEvent event)
{
    g_signal_emit(self, signals[EVENT], 0, event);
}

static void emit_changed(gpointer self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static gboolean on_tick(gpointer data)
{
    LlkGame *self = data;

    self->tick_source = 0;
    llk_game_tick(self);
    return G_SOURCE_REMOVE;
}

/* One wake-up a second, just as the figure on the clock changes; none unless playing. */
static void schedule_tick(LlkGame *self)
{
    g_clear_handle_id(&self->tick_source, g_source_remove);
    if (llk_game_get_phase(self) == LLK_PHASE_PLAYING) {
        const gint64 wait =
            1000 - self->elapsed_ms % 1000 - (llk_game_get_elapsed_ms(self) - self->elapsed_ms);

        self->tick_source = g_timeout_add((guint)MAX(wait, 0), on_tick, self);
    }
}

static void commit(LlkGame *self)
{
    schedule_tick(self);
    g_signal_emit(self, signals[SAVE_NEEDED], 0);
    emit_changed(self);
}

static void announce_end(LlkGame *self)
{
    llk_board_deselect(self->board);
    emit_event(self, LLK_EVENT_FINISHED);
}

static void pass_second(LlkGame *self, int seconds_before)
{
    const gboolean lost = llk_game_get_phase(self) == LLK_PHASE_LOST;
    const int seconds = llk_game_get_seconds_played(self);

    if (lost) {
        announce_end(self);
        commit(self);
    } else if (seconds / SECONDS_BETWEEN_SAVES != seconds_before / SECONDS_BETWEEN_SAVES) {
        g_signal_emit(self, signals[SAVE_NEEDED], 0);
    }
    g_signal_emit(self, signals[TICKED], 0);
    if (!lost && llk_game_is_time_low(self) && !self->warned) {
        self->warned = TRUE;
        emit_event(self, LLK_EVENT_TIME_LOW);
    }
}

void llk_game_tick(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    const gint64 now_ms = self->clock->monotonic_ms(self->clock->data);
    const int seconds_before = llk_game_get_seconds_played(self);

    /* An action happens at the moment it began, so the deadline cannot fall inside it. */
    if (self->acting)
        return;
    self->elapsed_ms = elapsed_at(self, now_ms);
    self->sampled_at_ms = now_ms;
    schedule_tick(self);
    if (llk_game_get_seconds_played(self) != seconds_before) {
        pass_second(g_object_ref(self), seconds_before);
        g_object_unref(self);
    }
}

/* Checks the deadline and the phase, and starts the clock. Until end_action() the game keeps
 * itself alive and refuses other actions, whatever the handlers of its signals do. */
static gboolean begin_action(LlkGame *self)
{
    llk_game_tick(g_object_ref(self));
    if (self->acting || !llk_game_accepts_moves(self)) {
        g_object_unref(self);
        return FALSE;
    }
    self->acting = TRUE;
    if (!self->started) {
        self->started = TRUE;
        emit_event(self, LLK_EVENT_STARTED);
    }
    return TRUE;
}

static void end_action(LlkGame *self, gboolean needs_saving)
{
    self->acting = FALSE;
    schedule_tick(self);
    if (needs_saving)
        g_signal_emit(self, signals[SAVE_NEEDED], 0);
    emit_changed(self);
    g_object_unref(self);
}

static gboolean shuffle(LlkGame *self, LlkStepKind kind)
{
    const guint64 seed = (guint64)g_random_int() << 32 | g_random_int();

    if (!llk_board_shuffle(self->board, kind, seed, NULL)) {
        emit_event(self, LLK_EVENT_CANNOT_SHUFFLE);
        return FALSE;
    }
    emit_event(self, kind == LLK_STEP_SHUFFLE ? LLK_EVENT_SHUFFLED : LLK_EVENT_AUTO_SHUFFLED);
    return TRUE;
}

static gboolean is_stuck(LlkGame *self)
{
    return !llk_game_is_finished(self) && !llk_move_exists(llk_board_get_position(self->board));
}

static void follow_board(LlkGame *self)
{
    self->hint.n_points = 0;
    if (is_stuck(self))
        shuffle(self, LLK_STEP_AUTO_SHUFFLE);
    if (llk_game_get_phase(self) == LLK_PHASE_WON) {
        llk_score_add_time_bonus(&self->score, llk_game_get_seconds_left(self));
        announce_end(self);
    }
}

void llk_game_unstick(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    if (self->acting || !is_stuck(self))
        return;
    self->acting = TRUE;
    follow_board(g_object_ref(self));
    end_action(self, TRUE);
}

gboolean llk_game_is_hinted(LlkGame *self, LlkSpot spot)
{
    return self->hint.n_points > 0 &&
           llk_pair_has((LlkPair){self->hint.points[0], self->hint.points[self->hint.n_points - 1]},
                        spot);
}

void llk_game_choose(LlkGame *self, LlkSpot spot)
{
    g_return_if_fail(LLK_IS_GAME(self));

    if (!llk_cell_is_tile(llk_position_get(llk_board_get_position(self->board), spot)) ||
        !begin_action(self))
        return;

    /* Taking up the hint keeps it in view until the pair is complete. */
    if (!llk_game_is_hinted(self, spot) || llk_board_get_selection(self->board) != NULL)
        self->hint.n_points = 0;

    const gboolean matched = llk_board_choose(self->board, spot);
    if (matched) {
        llk_score_add_match(&self->score, llk_board_count_pairs_removed(self->board),
                            self->elapsed_ms);
        follow_board(self);
    }
    /* The selection is not saved. */
    end_action(self, matched);
}

void llk_game_deselect(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    self->hint.n_points = 0;
    llk_board_deselect(self->board);
    emit_changed(self);
}

void llk_game_hint(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    LlkPair pair;

    if (!begin_action(self))
        return;
    llk_board_deselect(self->board);
    /* Asking again is free, and gets a better pair if the solver has answered since. */
    if (llk_advisor_suggest(self->advisor, &pair)) {
        if (self->hint.n_points == 0)
            llk_score_charge(&self->score, LLK_COST_HINT);
        llk_path_find(llk_board_get_position(self->board), pair, &self->hint);
    }
    emit_event(self, self->hint.n_points > 0 ? LLK_EVENT_HINTED : LLK_EVENT_CANNOT_SHUFFLE);
    end_action(self, TRUE);
}

void llk_game_auto_remove(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    LlkPair pair;

    if (!begin_action(self))
        return;
    if (llk_advisor_suggest(self->advisor, &pair) && llk_board_match(self->board, pair))
        llk_score_add_assisted_match(&self->score, llk_board_count_pairs_removed(self->board));
    follow_board(self);
    end_action(self, TRUE);
}

void llk_game_shuffle(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    if (!begin_action(self))
        return;
    if (shuffle(self, LLK_STEP_SHUFFLE)) {
        llk_score_charge(&self->score, LLK_COST_SHUFFLE);
        follow_board(self);
    }
    end_action(self, TRUE);
}

static void seek(LlkGame *self, int index)
{
    if (index < 0 || !begin_action(self))
        return;

    const gboolean goes_back = index < llk_history_index(get_history(self));

    if (goes_back)
        llk_score_charge(&self->score, LLK_COST_UNDO);
    llk_board_seek(self->board, index);
    follow_board(self);
    emit_event(self, goes_back ? LLK_EVENT_UNDONE : LLK_EVENT_REDONE);
    end_action(self, TRUE);
}

void llk_game_undo(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    seek(self, llk_history_undo_index(get_history(self)));
}

void llk_game_redo(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    seek(self, llk_history_redo_index(get_history(self)));
}

void llk_game_rewind(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    if (self->acting || !llk_game_can_rewind(self))
        return;
    llk_advisor_hurry(self->advisor);
    seek(self, llk_advisor_find_last_winnable(self->advisor));
}

void llk_game_set_paused(LlkGame *self, gboolean paused)
{
    g_return_if_fail(LLK_IS_GAME(self));

    llk_game_tick(g_object_ref(self));
    if (self->paused != paused && !llk_game_is_finished(self)) {
        self->paused = paused;
        commit(self);
    }
    g_object_unref(self);
}

void llk_game_set_held(LlkGame *self, gboolean held)
{
    g_return_if_fail(LLK_IS_GAME(self));

    if (self->held == held)
        return;
    llk_game_tick(g_object_ref(self));
    self->held = held;
    commit(self);
    g_object_unref(self);
}

void llk_game_put_away(LlkGame *self)
{
    g_return_if_fail(LLK_IS_GAME(self));

    self->paused = llk_game_is_in_progress(self);
    schedule_tick(self);
    if (self->paused)
        g_signal_emit(self, signals[SAVE_NEEDED], 0);
}

LlkGame *llk_game_new(const LlkSavedGame *saved, const LlkClock *clock)
{
    LlkGame *self = g_object_new(LLK_TYPE_GAME, NULL);

    self->setup = llk_setup_copy(&saved->setup);
    self->board = llk_board_new(saved->history);
    self->advisor = llk_advisor_new(get_history(self), emit_changed, self);
    /* Connected first, so that no other handler finds the advisor behind the board. */
    g_signal_connect_swapped(self->board, "matched", G_CALLBACK(llk_advisor_follow), self->advisor);
    g_signal_connect_swapped(self->board, "rearranged", G_CALLBACK(llk_advisor_follow),
                             self->advisor);
    self->score = saved->score;
    self->started = saved->started;
    self->clock = clock;
    self->elapsed_ms = saved->elapsed_ms;
    self->paused = llk_game_is_in_progress(self);
    return self;
}

static void llk_game_finalize(GObject *object)
{
    LlkGame *self = LLK_GAME(object);

    g_clear_handle_id(&self->tick_source, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->board, self->advisor);
    llk_advisor_free(self->advisor);
    g_object_unref(self->board);
    llk_setup_clear(&self->setup);
    G_OBJECT_CLASS(llk_game_parent_class)->finalize(object);
}

static guint new_plain_signal(const char *name)
{
    return g_signal_new(name, LLK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        0);
}

static void llk_game_class_init(LlkGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_game_finalize;

    signals[CHANGED] = new_plain_signal("changed");
    signals[TICKED] = new_plain_signal("ticked");
    signals[SAVE_NEEDED] = new_plain_signal("save-needed");
    signals[EVENT] = g_signal_new("event", LLK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
}

static void llk_game_init(LlkGame *self)
{
}

#include "game/session.h"

#include "game/derived.h"
#include "game/job.h"
#include "game/recorder.h"
#include "game/saved-games.h"
#include "game/ticker.h"
#include "store/player/journals.h"

struct _LlkSession {
    GObject parent_instance;
    LlkModeContext context;
    LlkRandom random;
    LlkSavedGames *games;
    LlkAssistant *assistant;
    LlkAutoPlay *auto_play;
    LlkJob *dealing;
    int holds;

    const LlkMode *mode;
    LlkGame *game; /* on the table, with these two */
    LlkRecorder *recorder;
    LlkTicker *ticker;
    gboolean just_replaced;
    gboolean is_renewing;
    int known[LLK_MAX_DERIVED];
};

typedef struct {
    LlkDealRequest *request;
    LlkDisplaced displaced;
    gboolean is_renewal;
    LlkLog *log;
    GError *error;
} Dealing;

G_DEFINE_FINAL_TYPE(LlkSession, llk_session, G_TYPE_OBJECT)

static guint game_leaving_signal;
static guint game_replaced_signal;
static guint mode_changed_signal;
static guint mode_kept_signal;
static guint progress_changed_signal;
static guint deal_failed_signal;

const LlkModeContext *llk_session_get_context(LlkSession *self)
{
    return &self->context;
}

const LlkMode *llk_session_get_mode(LlkSession *self)
{
    return self->mode;
}

LlkGame *llk_session_get_game(LlkSession *self)
{
    return self->game;
}

const LlkResult *llk_session_get_result(LlkSession *self)
{
    return llk_recorder_get_result(self->recorder);
}

LlkAssistant *llk_session_get_assistant(LlkSession *self)
{
    return self->assistant;
}

LlkAutoPlay *llk_session_get_auto_play(LlkSession *self)
{
    return self->auto_play;
}

gboolean llk_session_is_held(LlkSession *self)
{
    return self->holds > 0;
}

gboolean llk_session_is_dealing(LlkSession *self)
{
    return self->dealing != NULL;
}

gboolean llk_session_is_renewing(LlkSession *self)
{
    return self->is_renewing;
}

gboolean llk_session_can_take_back(LlkSession *self)
{
    return llk_saved_games_has_previous(self->games);
}

gboolean llk_session_offers_take_back(LlkSession *self)
{
    return self->just_replaced && !llk_game_is_started(self->game) &&
           llk_session_can_take_back(self);
}

static const LlkDerived properties[] = {
    {"held", G_TYPE_BOOLEAN, LLK_GETTER(llk_session_is_held)},
    {"dealing", G_TYPE_BOOLEAN, LLK_GETTER(llk_session_is_dealing)},
    {"can-take-back", G_TYPE_BOOLEAN, LLK_GETTER(llk_session_can_take_back)},
    {"offers-take-back", G_TYPE_BOOLEAN, LLK_GETTER(llk_session_offers_take_back)},
    {0},
};

static void notify_changes(LlkSession *self)
{
    llk_derived_notify(self, properties, self->known);
}

static void tell_of_progress(LlkSession *self)
{
    g_signal_emit(self, progress_changed_signal, 0);
}

static void put_away(LlkSession *self)
{
    llk_auto_play_set_active(self->auto_play, FALSE);
    if (self->game == NULL)
        return;
    g_signal_emit(self, game_leaving_signal, 0);
    llk_game_set_paused(self->game, llk_game_is_started(self->game));
    if (llk_game_is_in_progress(self->game) && llk_mode_of(self->game)->leave != NULL)
        llk_mode_of(self->game)->leave(&self->context, self->game);
}

static void clear_table(LlkSession *self)
{
    if (self->game != NULL)
        g_signal_handlers_disconnect_by_data(self->game, self);
    g_clear_pointer(&self->recorder, llk_recorder_free);
    g_clear_pointer(&self->ticker, llk_ticker_free);
    g_clear_object(&self->game);
}

static void set_mode(LlkSession *self, const LlkMode *mode)
{
    if (self->mode != mode)
        llk_store_set_last_mode(self->context.store, mode->name);
    self->mode = mode;
}

static void give_way(LlkSession *self, const LlkMode *mode)
{
    put_away(self);
    set_mode(self, mode);
    g_signal_emit(self, mode_changed_signal, 0);
}

static void follow_relaxed(LlkSession *self)
{
    llk_game_set_relaxed(self->game, g_settings_get_boolean(self->context.settings, "relaxed"));
}

static void put_on_table(LlkSession *self, LlkGame *game, LlkDisplaced displaced)
{
    g_autoptr(LlkGame) kept = g_object_ref(game);

    put_away(self);
    if (self->game != NULL && llk_game_is_started(self->game) &&
        !llk_game_is_worth_keeping(self->game))
        self->just_replaced = FALSE;
    clear_table(self);
    llk_store_begin(self->context.store);
    self->just_replaced |= llk_saved_games_make_current(self->games, game, displaced);
    set_mode(self, llk_mode_of(game));
    llk_store_commit(self->context.store);

    self->game = g_steal_pointer(&kept);
    self->recorder =
        llk_recorder_new(&self->context, game, llk_saved_games_get_id(self->games, game));
    self->ticker = llk_ticker_new(game);
    llk_game_set_held(game, llk_session_is_held(self));
    follow_relaxed(self);
    llk_assistant_set_game(self->assistant, game, llk_random_next(&self->random));
    g_signal_connect_swapped(game, "notify::started", G_CALLBACK(notify_changes), self);
    g_signal_connect_swapped(game, "finished", G_CALLBACK(tell_of_progress), self);
    g_signal_emit(self, game_replaced_signal, 0);
    g_signal_emit(self, mode_changed_signal, 0);
    notify_changes(self);
    llk_assistant_unstick(self->assistant);
}

/* Another mode's game stays in its own place, but Take Back should lead there too. */
static void offer_way_back(LlkSession *self)
{
    llk_game_tick(self->game);
    if (llk_game_is_worth_keeping(self->game)) {
        llk_saved_games_queue(self->games, self->game);
        self->just_replaced = TRUE;
    }
}

static void fulfil(gpointer data, const LlkJob *job)
{
    Dealing *dealing = data;

    dealing->log = llk_deal_request_fulfil(dealing->request, &dealing->error);
}

static void on_dealt(gpointer owner, gpointer data)
{
    LlkSession *self = owner;
    Dealing *dealing = data;
    const LlkSetup *setup = &dealing->request->setup;

    if (dealing->log == NULL) {
        notify_changes(self);
        g_signal_emit(self, deal_failed_signal, 0, setup->title, dealing->error->message);
        return;
    }

    g_autoptr(LlkGame) game =
        llk_game_new(setup, g_steal_pointer(&dealing->log), self->context.clock);

    if (dealing->displaced == LLK_DISPLACED_GOES_FIRST &&
        llk_mode_of(game) != llk_mode_of(self->game))
        offer_way_back(self);
    self->is_renewing = dealing->is_renewal;
    put_on_table(self, game, dealing->displaced);
    self->is_renewing = FALSE;
    /* The preferences may have changed while it was on its way. */
    llk_session_renew(self);
}

static void dealing_free(gpointer data)
{
    Dealing *dealing = data;

    llk_deal_request_free(dealing->request);
    g_clear_pointer(&dealing->log, llk_log_free);
    g_clear_error(&dealing->error);
    g_free(dealing);
}

static gboolean should_relax(LlkSession *self, const LlkSetup *setup)
{
    return setup->time_limit > 0 && g_settings_get_boolean(self->context.settings, "relaxed");
}

static void start_deal(LlkSession *self, LlkDealRequest *request, LlkDisplaced displaced,
                       gboolean is_renewal)
{
    static const LlkJobKind kind = {fulfil, on_dealt, dealing_free};
    Dealing *dealing = g_new(Dealing, 1);

    request->setup.relaxed = should_relax(self, &request->setup);
    *dealing = (Dealing){request, displaced, is_renewal, NULL, NULL};
    llk_job_start(&self->dealing, &kind, self, dealing);
    /* At launch there is nothing to show meanwhile. */
    llk_job_wait(&self->dealing, self->game != NULL ? self->context.clock->patience_ms : G_MAXINT);
    notify_changes(self);
}

static void deal(LlkSession *self, LlkDealRequest *request, LlkDisplaced displaced)
{
    start_deal(self, request, displaced, FALSE);
}

static LlkDealRequest *find_renewal(LlkSession *self, LlkGame *game, LlkOccasion occasion)
{
    const LlkMode *mode = llk_mode_of(game);
    const LlkSetup *setup = llk_game_get_setup(game);
    LlkDealRequest *request =
        mode->renew != NULL ? mode->renew(&self->context, game, occasion) : NULL;

    if (request == NULL && !llk_game_is_started(game) &&
        setup->relaxed != should_relax(self, setup))
        return llk_deal_request_again(game);
    return request;
}

static void enter_mode(LlkSession *self, const LlkMode *mode, LlkOccasion occasion)
{
    LlkGame *game = llk_saved_games_get_current(self->games, mode);
    LlkDealRequest *request = NULL;

    if (mode->deal_first == NULL && (game == NULL || llk_game_is_finished(game))) {
        mode = llk_modes[0];
        game = llk_saved_games_get_current(self->games, mode);
    }
    if (game == NULL)
        request = mode->deal_first(&self->context);
    else if (llk_game_is_finished(game))
        request = llk_mode_deal_following(&self->context, game);
    else
        request = find_renewal(self, game, occasion);

    if (request != NULL)
        deal(self, request, LLK_DISPLACED_IS_CONTINUED);
    else if (game != self->game || mode != self->mode)
        put_on_table(self, game, LLK_DISPLACED_GOES_FIRST);
    else
        g_signal_emit(self, mode_kept_signal, 0);
}

const char *llk_session_find_chooser(LlkSession *self, const LlkMode *mode)
{
    g_return_val_if_fail(LLK_IS_SESSION(self), NULL);

    if (mode->is_under_way != NULL)
        return mode->is_under_way(&self->context) ? NULL : mode->chooser;

    LlkGame *game = llk_saved_games_get_current(self->games, mode);
    const gboolean resumes =
        game != NULL && !llk_game_is_finished(game) &&
        (mode != self->mode || mode->deal_first == NULL || llk_game_is_started(game));

    return resumes || mode->deals_unasked ? NULL : mode->chooser;
}

void llk_session_switch_mode(LlkSession *self, const LlkMode *mode)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    llk_job_cancel(&self->dealing);
    self->just_replaced = FALSE;
    if (!mode->has_own_page)
        enter_mode(self, mode, LLK_OCCASION_RETURN);
    else if (mode != self->mode)
        give_way(self, mode);
    else
        g_signal_emit(self, mode_kept_signal, 0);
    notify_changes(self);
}

void llk_session_play(LlkSession *self, LlkDealRequest *request)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    deal(self, request, LLK_DISPLACED_GOES_FIRST);
}

int llk_session_get_round_at_stake(LlkSession *self)
{
    const int rounds = llk_mode_count_rounds_won(self->game);

    return rounds > 0 ? rounds + 1 : 0;
}

void llk_session_new_game(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    LlkGame *home = llk_mode_of(self->game)->deal_first == NULL
                        ? llk_saved_games_get_current(self->games, llk_modes[0])
                        : NULL;

    llk_job_cancel(&self->dealing);
    /* A mode that cannot deal leads home, but not over a game that the player cannot see. */
    if (home != NULL && llk_game_is_worth_keeping(home)) {
        offer_way_back(self);
        enter_mode(self, llk_modes[0], LLK_OCCASION_RETURN);
    } else {
        llk_session_play(self, llk_mode_deal_new(&self->context, self->game));
    }
}

void llk_session_restart(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    deal(self, llk_mode_deal_restart(&self->context, self->game), LLK_DISPLACED_IS_CONTINUED);
}

void llk_session_advance(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    if (llk_game_is_finished(self->game))
        llk_session_switch_mode(self, llk_mode_of(self->game));
}

void llk_session_relax(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    g_settings_set_boolean(self->context.settings, "relaxed", TRUE);
    if (llk_game_get_phase(self->game) == LLK_PHASE_LOST)
        llk_game_keep_playing(self->game);
}

void llk_session_renew(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    tell_of_progress(self);
    follow_relaxed(self);
    if (self->mode->has_own_page || llk_session_is_dealing(self) ||
        llk_game_is_finished(self->game))
        return;

    LlkDealRequest *request = find_renewal(self, self->game, LLK_OCCASION_CHANGE);
    if (request != NULL)
        start_deal(self, request, LLK_DISPLACED_IS_CONTINUED, TRUE);
}

void llk_session_take_back(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    LlkGame *game = llk_saved_games_get_previous(self->games);

    llk_job_cancel(&self->dealing);
    if (game != NULL)
        put_on_table(self, game, LLK_DISPLACED_GOES_LAST);
    self->just_replaced = FALSE;
    /* A lost game comes back as it is, to be played on without the clock. */
    if (llk_game_get_phase(self->game) == LLK_PHASE_WON)
        llk_session_advance(self);
    notify_changes(self);
}

static void add_holds(LlkSession *self, int count)
{
    self->holds += count;
    llk_game_set_held(self->game, llk_session_is_held(self));
    notify_changes(self);
}

void llk_session_hold(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    add_holds(self, 1);
}

void llk_session_release(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self) && self->holds > 0);

    add_holds(self, -1);
}

void llk_session_close(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    llk_job_cancel(&self->dealing);
    put_away(self);
    llk_store_close(self->context.store);
}

void llk_session_reload(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    const gboolean may_change = !self->mode->has_own_page && !llk_game_is_finished(self->game);

    llk_job_cancel(&self->dealing);
    if (may_change)
        put_away(self);
    llk_store_reread_journals(self->context.store);
    llk_saved_games_reload(self->games, self->game, may_change);

    LlkGame *game = may_change ? llk_saved_games_get_current(self->games, self->mode) : NULL;
    if (game != NULL) {
        put_on_table(self, game, LLK_DISPLACED_GOES_FIRST);
        llk_session_advance(self);
    }
    notify_changes(self);
    tell_of_progress(self);
}

LlkSession *llk_session_new(GSettings *settings, LlkStore *store, const LlkClock *clock,
                            guint64 seed)
{
    LlkSession *self = g_object_new(LLK_TYPE_SESSION, NULL);
    g_autofree char *name = llk_store_dup_last_mode(store);
    const LlkMode *last = llk_modes_find(name);

    self->random = (LlkRandom){seed};
    self->context =
        (LlkModeContext){g_object_ref(settings), g_object_ref(store), clock, &self->random};
    self->games = llk_saved_games_new(store, clock);
    self->assistant = llk_assistant_new();
    self->auto_play = llk_auto_play_new(self->assistant, settings);
    g_signal_connect_object(settings, "changed", G_CALLBACK(llk_session_renew), self,
                            G_CONNECT_SWAPPED);

    llk_store_begin(store);
    enter_mode(self, last != NULL && !last->has_own_page ? last : llk_modes[0],
               LLK_OCCASION_LAUNCH);
    if (last != NULL && last->has_own_page)
        llk_session_switch_mode(self, last);
    llk_store_commit(store);
    return self;
}

/* Putting a game away can still signal, which a finalizing object cannot. */
static void llk_session_dispose(GObject *object)
{
    LlkSession *self = LLK_SESSION(object);

    llk_job_cancel(&self->dealing);
    put_away(self);
    clear_table(self);
    G_OBJECT_CLASS(llk_session_parent_class)->dispose(object);
}

static void llk_session_finalize(GObject *object)
{
    LlkSession *self = LLK_SESSION(object);

    g_object_unref(self->auto_play);
    g_object_unref(self->assistant);
    llk_saved_games_free(self->games);
    g_object_unref(self->context.settings);
    g_object_unref(self->context.store);
    G_OBJECT_CLASS(llk_session_parent_class)->finalize(object);
}

static guint new_plain_signal(const char *name)
{
    return g_signal_new(name, LLK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        0);
}

static void llk_session_class_init(LlkSessionClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_session_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_session_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);

    game_leaving_signal = new_plain_signal("game-leaving");
    game_replaced_signal = new_plain_signal("game-replaced");
    mode_changed_signal = new_plain_signal("mode-changed");
    mode_kept_signal = new_plain_signal("mode-kept");
    progress_changed_signal = new_plain_signal("progress-changed");
    deal_failed_signal = g_signal_new("deal-failed", LLK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void llk_session_init(LlkSession *self)
{
}

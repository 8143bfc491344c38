#include "game/session.h"

#include "game/dealer.h"
#include "game/preferences.h"
#include "game/shelf.h"

struct _LlkSession {
    GObject parent_instance;
    LlkDealer dealer;
    LlkStorage *storage;
    LlkShelf *shelf;
    LlkAutoPlay *auto_play;

    LlkGame *game;     /* on the table; the shelf owns it */
    LlkGame *replaced; /* to take back */
    gboolean just_replaced;
    LlkResult result;
    int holds;

    GQueue problems;
    guint problem_source;
};

G_DEFINE_FINAL_TYPE(LlkSession, llk_session, G_TYPE_OBJECT)

static guint game_replaced_signal;
static guint changed_signal;
static guint problem_signal;

LlkGame *llk_session_get_game(LlkSession *self)
{
    return self->game;
}

LlkLedger *llk_session_get_ledger(LlkSession *self)
{
    return self->dealer.ledger;
}

LlkAutoPlay *llk_session_get_auto_play(LlkSession *self)
{
    return self->auto_play;
}

GSettings *llk_session_get_settings(LlkSession *self)
{
    return self->dealer.settings;
}

const LlkResult *llk_session_get_result(LlkSession *self)
{
    return &self->result;
}

static LlkMode mode_of(LlkGame *game)
{
    return llk_game_get_setup(game)->mode;
}

static void save_game(LlkSession *self)
{
    llk_shelf_put(self->shelf, self->game);
}

static void emit_changed(LlkSession *self)
{
    g_signal_emit(self, changed_signal, 0);
}

/* The game is saved before the records that count it, so that no kill has it counted twice. */
static void on_game_event(LlkSession *self, LlkEvent event)
{
    if (event == LLK_EVENT_STARTED) {
        self->just_replaced = FALSE;
        llk_ledger_count_game(self->dealer.ledger);
    } else if (event == LLK_EVENT_FINISHED) {
        self->result = llk_ledger_enter_result(self->dealer.ledger, self->game);
    } else {
        return;
    }
    save_game(self);
    llk_ledger_save_records(self->dealer.ledger);
}

/* A won Classic round stands for the round that follows it. */
static gboolean leads_on(LlkGame *game)
{
    return llk_game_is_in_progress(game) ||
           (mode_of(game) == LLK_MODE_CLASSIC && llk_game_get_phase(game) == LLK_PHASE_WON &&
            !llk_classic_is_last_round(llk_game_get_setup(game)));
}

static gboolean is_worth_keeping(LlkGame *game)
{
    /* The rounds behind a later one are progress, even if it is untouched or lost. */
    return game != NULL && (leads_on(game) || (llk_game_get_setup(game)->round > 1 &&
                                               llk_game_get_phase(game) != LLK_PHASE_WON));
}

static void keep_for_take_back(LlkSession *self, LlkGame *game)
{
    g_set_object(&self->replaced, game);
    self->just_replaced = TRUE;
}

static void leave_table(LlkSession *self)
{
    if (self->game == NULL)
        return;
    llk_game_tick(self->game);
    llk_game_put_away(self->game);
    g_signal_handlers_disconnect_by_data(self->game, self);
}

static void put_on_table(LlkSession *self, LlkGame *game)
{
    llk_auto_play_set_active(self->auto_play, FALSE);
    leave_table(self);
    if (self->replaced == game)
        g_clear_object(&self->replaced);
    self->game = game;
    self->result = (LlkResult){0};
    llk_game_set_held(game, self->holds > 0);
    g_signal_connect_swapped(game, "save-needed", G_CALLBACK(save_game), self);
    g_signal_connect_swapped(game, "event", G_CALLBACK(on_game_event), self);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(emit_changed), self);
    llk_auto_play_set_game(self->auto_play, game);
    save_game(self);
    g_signal_emit(self, game_replaced_signal, 0);
    emit_changed(self);
    llk_game_unstick(self->game);
}

/* Takes over `dealt`, as does play_instead(). */
static void play(LlkSession *self, LlkSavedGame *dealt)
{
    g_autoptr(LlkGame) game = llk_game_new(dealt, self->dealer.clock);

    llk_saved_game_free(dealt);
    put_on_table(self, game);
}

static void play_instead(LlkSession *self, LlkSavedGame *dealt)
{
    LlkGame *old = llk_shelf_get(self->shelf, dealt->setup.mode);

    if (is_worth_keeping(old))
        keep_for_take_back(self, old);
    play(self, dealt);
}

static void enter_mode(LlkSession *self, LlkMode mode)
{
    LlkGame *game = llk_shelf_get(self->shelf, mode);

    if (mode == LLK_MODE_FILE && (game == NULL || llk_game_is_finished(game))) {
        mode = LLK_MODE_CLASSIC;
        game = llk_shelf_get(self->shelf, mode);
    }

    /* Nothing is lost with an untouched first round, and every launch deserves a new deal. */
    if (game == NULL || llk_dealer_is_outdated(&self->dealer, game) ||
        (self->game == NULL && llk_game_get_setup(game)->round == 1 && !llk_game_is_started(game)))
        play(self, llk_dealer_deal_first(&self->dealer, mode));
    else if (llk_game_is_finished(game))
        play(self, llk_dealer_deal_following(&self->dealer, game));
    else if (game != self->game)
        put_on_table(self, game);
}

void llk_session_switch_mode(LlkSession *self, LlkMode mode)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    self->just_replaced = FALSE;
    enter_mode(self, mode);
}

gboolean llk_session_has_unfinished_game(LlkSession *self, LlkMode mode)
{
    g_return_val_if_fail(LLK_IS_SESSION(self), FALSE);

    LlkGame *game = llk_shelf_get(self->shelf, mode);

    return game != NULL && !llk_game_is_finished(game);
}

/* Another mode's game stays in its own place, but Take Back should lead there too. */
static void offer_way_back(LlkSession *self)
{
    if (llk_game_is_in_progress(self->game))
        keep_for_take_back(self, self->game);
}

void llk_session_new_game(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    const LlkMode mode = mode_of(self->game);
    const LlkLevel *level = llk_setup_find_level(llk_game_get_setup(self->game));

    offer_way_back(self);
    /* A file leads on to Classic, but not over a game that the player cannot see. */
    if (mode == LLK_MODE_FILE && is_worth_keeping(llk_shelf_get(self->shelf, LLK_MODE_CLASSIC)))
        enter_mode(self, LLK_MODE_CLASSIC);
    else if (level != NULL)
        play_instead(self, llk_deal_level(level));
    else
        play_instead(self, llk_dealer_deal_first(&self->dealer, mode));
}

void llk_session_restart(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    const LlkSavedGame current = llk_game_peek(self->game);

    if (leads_on(self->game))
        keep_for_take_back(self, self->game);
    play(self, llk_deal_again(&current));
}

void llk_session_advance(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    if (llk_game_is_finished(self->game))
        llk_session_switch_mode(self, mode_of(self->game));
}

void llk_session_play_level(LlkSession *self, const LlkLevel *level)
{
    g_return_if_fail(LLK_IS_SESSION(self));
    g_return_if_fail(llk_ledger_is_unlocked(self->dealer.ledger, level));

    play_instead(self, llk_deal_level(level));
}

void llk_session_play_free(LlkSession *self, const LlkFreeChoice *choice)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    play_instead(self, llk_deal_free_play(choice));
}

gboolean llk_session_play_file(LlkSession *self, const LlkBoardFile *file,
                               const char *fallback_title, GError **error)
{
    g_return_val_if_fail(LLK_IS_SESSION(self), FALSE);

    LlkSavedGame *dealt = llk_deal_file(
        file, fallback_title, llk_preferences_get_time_limit(self->dealer.settings), error);

    if (dealt == NULL)
        return FALSE;
    offer_way_back(self);
    play_instead(self, dealt);
    return TRUE;
}

gboolean llk_session_can_take_back(LlkSession *self)
{
    return self->replaced != NULL && self->replaced != self->game;
}

gboolean llk_session_should_offer_take_back(LlkSession *self)
{
    return self->just_replaced && llk_session_can_take_back(self);
}

void llk_session_take_back(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    if (!llk_session_can_take_back(self))
        return;

    g_autoptr(LlkGame) game = g_steal_pointer(&self->replaced);
    LlkGame *displaced = llk_shelf_get(self->shelf, mode_of(game));

    if (displaced != game && is_worth_keeping(displaced))
        keep_for_take_back(self, displaced);
    if (llk_game_is_finished(game))
        play(self, llk_dealer_deal_following(&self->dealer, game));
    else
        put_on_table(self, game);
}

/* Classic's preferences apply at once to an untouched board, and otherwise to the next game. */
static gboolean takes_preferences(LlkGame *game)
{
    return mode_of(game) == LLK_MODE_CLASSIC && !llk_game_is_started(game);
}

static void on_types_changed(LlkSession *self)
{
    if (takes_preferences(self->game) &&
        llk_game_get_setup(self->game)->first_types !=
            g_settings_get_int(self->dealer.settings, "tile-types"))
        play_instead(self, llk_dealer_deal_first(&self->dealer, LLK_MODE_CLASSIC));
}

static void on_time_limit_changed(LlkSession *self)
{
    if (takes_preferences(self->game) && llk_game_get_setup(self->game)->first_time_limit !=
                                             llk_preferences_get_time_limit(self->dealer.settings))
        play(self, llk_dealer_retime(&self->dealer, self->game));
}

void llk_session_hold(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    self->holds++;
    llk_game_set_held(self->game, TRUE);
}

void llk_session_release(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self) && self->holds > 0);

    self->holds--;
    llk_game_set_held(self->game, self->holds > 0);
}

void llk_session_close(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    if (llk_game_is_started(self->game))
        llk_game_set_paused(self->game, TRUE);
    llk_storage_flush(self->storage);
}

static gboolean report_problems(gpointer data)
{
    LlkSession *self = data;

    self->problem_source = 0;
    while (self->problems.length > 0) {
        g_autofree char *message = g_queue_pop_head(&self->problems);

        g_signal_emit(self, problem_signal, 0, message);
    }
    return G_SOURCE_REMOVE;
}

static void on_storage_problem(LlkSession *self, const char *message)
{
    g_queue_push_tail(&self->problems, g_strdup(message));
    if (self->problem_source == 0)
        self->problem_source = g_idle_add(report_problems, self);
}

LlkSession *llk_session_new(GSettings *settings, const char *folder, const LlkClock *clock)
{
    LlkSession *self = g_object_new(LLK_TYPE_SESSION, NULL);

    self->storage = llk_storage_new(folder);
    g_signal_connect_swapped(self->storage, "problem", G_CALLBACK(on_storage_problem), self);
    self->dealer = (LlkDealer){g_object_ref(settings), llk_ledger_new(self->storage, clock), clock};
    self->shelf = llk_shelf_new(self->storage, clock);
    self->auto_play = llk_auto_play_new(settings);
    g_signal_connect_swapped(self->auto_play, "notify::active", G_CALLBACK(emit_changed), self);
    g_signal_connect_object(settings, "changed::tile-types", G_CALLBACK(on_types_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::time-limit", G_CALLBACK(on_time_limit_changed),
                            self, G_CONNECT_SWAPPED);
    enter_mode(self, llk_shelf_get_last_mode(self->shelf));
    return self;
}

/* Leaving the table can still signal, which a finalizing object cannot. */
static void llk_session_dispose(GObject *object)
{
    LlkSession *self = LLK_SESSION(object);

    leave_table(self);
    self->game = NULL;
    G_OBJECT_CLASS(llk_session_parent_class)->dispose(object);
}

static void llk_session_finalize(GObject *object)
{
    LlkSession *self = LLK_SESSION(object);

    g_object_unref(self->auto_play);
    g_clear_object(&self->replaced);
    llk_shelf_free(self->shelf);
    llk_ledger_free(self->dealer.ledger);
    g_object_unref(self->dealer.settings);
    g_object_unref(self->storage);
    g_clear_handle_id(&self->problem_source, g_source_remove);
    g_queue_clear_full(&self->problems, g_free);
    G_OBJECT_CLASS(llk_session_parent_class)->finalize(object);
}

static void llk_session_class_init(LlkSessionClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_session_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_session_finalize;

    game_replaced_signal = g_signal_new("game-replaced", LLK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
    changed_signal = g_signal_new("changed", LLK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    problem_signal = g_signal_new("problem", LLK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_session_init(LlkSession *self)
{
}

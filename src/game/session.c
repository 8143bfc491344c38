#include "game/session.h"

#include "game/preferences.h"

#define MODE_FILE "mode"

struct _LlkSession {
    GObject parent_instance;
    GSettings *settings;
    const LlkClock *clock;
    LlkStorage *storage;
    LlkLedger *ledger;
    LlkAutoPlay *auto_play;

    LlkGame *games[LLK_N_MODES];
    gboolean loaded[LLK_N_MODES];
    LlkGame *game;     /* on the table: one of `games` */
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
    return self->ledger;
}

LlkAutoPlay *llk_session_get_auto_play(LlkSession *self)
{
    return self->auto_play;
}

GSettings *llk_session_get_settings(LlkSession *self)
{
    return self->settings;
}

const LlkResult *llk_session_get_result(LlkSession *self)
{
    return &self->result;
}

static LlkMode mode_of(LlkGame *game)
{
    return llk_game_get_setup(game)->mode;
}

static char *save_name(LlkMode mode)
{
    return g_strconcat(llk_mode_names[mode], ".game", NULL);
}

static void save_game(LlkSession *self)
{
    g_autofree char *name = save_name(mode_of(self->game));
    const LlkSavedGame saved = llk_game_peek(self->game);

    llk_storage_save(self->storage, name, &llk_saved_game_format, &saved);
}

static void emit_changed(LlkSession *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_game_event(LlkSession *self, LlkEvent event)
{
    if (event == LLK_EVENT_STARTED) {
        self->just_replaced = FALSE;
        llk_ledger_count_game(self->ledger);
    } else if (event == LLK_EVENT_FINISHED) {
        self->result = llk_ledger_enter_result(self->ledger, self->game);
    }
}

/* Loaded on first need, and always before anything is saved over it. May be NULL. */
static LlkGame *get_stored_game(LlkSession *self, LlkMode mode)
{
    if (!self->loaded[mode]) {
        g_autofree char *name = save_name(mode);
        g_autoptr(LlkSavedGame) saved =
            llk_storage_load(self->storage, name, &llk_saved_game_format);

        self->loaded[mode] = TRUE;
        if (saved != NULL && saved->setup.mode != mode)
            llk_storage_reject(self->storage, name);
        else if (saved != NULL)
            self->games[mode] = llk_game_new(saved, self->clock);
    }
    return self->games[mode];
}

static gboolean is_worth_keeping(LlkGame *game)
{
    /* The rounds behind a later one are progress, even if it is untouched or lost. */
    return game != NULL &&
           (llk_game_is_in_progress(game) || llk_game_get_setup(game)->round > 1 ||
            (mode_of(game) == LLK_MODE_CLASSIC && llk_game_get_phase(game) == LLK_PHASE_WON));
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
    if (llk_game_is_started(self->game))
        llk_game_set_paused(self->game, TRUE);
    g_signal_handlers_disconnect_by_data(self->game, self);
}

static void put_on_table(LlkSession *self, LlkGame *game)
{
    const LlkMode mode = mode_of(game);
    const gboolean mode_changes = self->game == NULL || mode_of(self->game) != mode;

    leave_table(self);
    g_set_object(&self->games[mode], game);
    self->game = game;
    llk_game_set_held(game, self->holds > 0);
    g_signal_connect_swapped(game, "save-needed", G_CALLBACK(save_game), self);
    g_signal_connect_swapped(game, "event", G_CALLBACK(on_game_event), self);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(emit_changed), self);

    save_game(self);
    if (mode_changes)
        llk_storage_save(self->storage, MODE_FILE, &llk_current_mode_format, &mode);
    g_signal_emit(self, game_replaced_signal, 0);
    llk_auto_play_set_game(self->auto_play, game);
    emit_changed(self);
    llk_game_unstick(game);
}

/* Takes over `dealt`, as does play_instead(). */
static void play(LlkSession *self, LlkSavedGame *dealt)
{
    g_autoptr(LlkGame) game = llk_game_new(dealt, self->clock);

    llk_saved_game_free(dealt);
    put_on_table(self, game);
}

static void play_instead(LlkSession *self, LlkSavedGame *dealt)
{
    LlkGame *old = get_stored_game(self, dealt->setup.mode);

    if (is_worth_keeping(old))
        keep_for_take_back(self, old);
    play(self, dealt);
}

static LlkSavedGame *deal_preferred_round(LlkSession *self, int round)
{
    return llk_deal_classic(g_settings_get_int(self->settings, "tile-types"),
                            llk_preferences_get_time_limit(self->settings), round);
}

static guint32 get_today(LlkSession *self)
{
    g_autoptr(GDateTime) now = self->clock->new_local_time(self->clock->data);

    return llk_day_of(now);
}

static LlkSavedGame *deal_first(LlkSession *self, LlkMode mode)
{
    switch (mode) {
    case LLK_MODE_JOURNEY:
        return llk_deal_level(llk_ledger_get_next_level(self->ledger));
    case LLK_MODE_FREE_PLAY: {
        const LlkFreeChoice choice = llk_preferences_get_free_choice(self->settings);

        return llk_deal_free_play(&choice);
    }
    case LLK_MODE_DAILY:
        return llk_deal_daily(get_today(self));
    case LLK_MODE_CLASSIC:
    case LLK_MODE_FILE:
        break;
    }
    return deal_preferred_round(self, 1);
}

/* What follows a finished game: the next round or level after a win, the same after a loss. */
static LlkSavedGame *deal_following(LlkSession *self, LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkLevel *level = llk_setup_find_level(setup);
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;

    if (level != NULL)
        return llk_deal_level(llk_levels_get(MIN(level->number + won, llk_levels_count())));
    if (setup->mode != LLK_MODE_CLASSIC || (won && llk_classic_is_last_round(setup)) ||
        setup->round + won == 1)
        return deal_first(self, setup->mode);
    return llk_deal_classic(setup->first_types, setup->first_time_limit, setup->round + won);
}

/* An untouched board that no longer is what its mode would deal. */
static gboolean is_outdated(LlkSession *self, LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);

    if (llk_game_is_started(game))
        return FALSE;
    if (setup->mode == LLK_MODE_DAILY)
        return llk_day_parse(setup->name) != get_today(self);
    return setup->round == 1 &&
           (setup->first_types != g_settings_get_int(self->settings, "tile-types") ||
            setup->first_time_limit != llk_preferences_get_time_limit(self->settings));
}

void llk_session_switch_mode(LlkSession *self, LlkMode mode)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    LlkGame *game = get_stored_game(self, mode);

    self->just_replaced = FALSE;
    if (mode == LLK_MODE_FILE && (game == NULL || llk_game_is_finished(game)))
        game = get_stored_game(self, mode = LLK_MODE_CLASSIC);

    if (game == NULL || is_outdated(self, game))
        play(self, deal_first(self, mode));
    else if (llk_game_is_finished(game))
        play(self, deal_following(self, game));
    else if (game != self->game)
        put_on_table(self, game);
}

gboolean llk_session_has_unfinished_game(LlkSession *self, LlkMode mode)
{
    g_return_val_if_fail(LLK_IS_SESSION(self), FALSE);

    LlkGame *game = get_stored_game(self, mode);

    return game != NULL && !llk_game_is_finished(game);
}

void llk_session_new_game(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    const LlkLevel *level = llk_setup_find_level(llk_game_get_setup(self->game));

    play_instead(self,
                 level != NULL ? llk_deal_level(level) : deal_first(self, mode_of(self->game)));
}

void llk_session_restart(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    const LlkSavedGame current = llk_game_peek(self->game);

    if (llk_game_is_in_progress(self->game))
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
    g_return_if_fail(llk_ledger_is_unlocked(self->ledger, level));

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

    LlkSavedGame *dealt =
        llk_deal_file(file, fallback_title, llk_preferences_get_time_limit(self->settings), error);

    if (dealt == NULL)
        return FALSE;
    /* Another mode's game stays in its own place, but Take Back should lead there too. */
    if (llk_game_is_in_progress(self->game))
        keep_for_take_back(self, self->game);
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
    LlkGame *displaced = self->games[mode_of(game)];

    if (displaced != game && llk_game_is_in_progress(displaced))
        keep_for_take_back(self, displaced);
    if (llk_game_is_finished(game))
        play(self, deal_following(self, game));
    else
        put_on_table(self, game);
}

/* Classic's preferences apply at once to an untouched board, and otherwise to the next game. */
static void on_preference_changed(LlkSession *self)
{
    const LlkSetup *setup = llk_game_get_setup(self->game);
    const gboolean same_types =
        setup->first_types == g_settings_get_int(self->settings, "tile-types");
    const int time_limit = llk_preferences_get_time_limit(self->settings);

    if (setup->mode != LLK_MODE_CLASSIC || llk_game_is_started(self->game))
        return;
    if (!same_types) {
        play_instead(self, deal_preferred_round(self, 1));
    } else if (setup->first_time_limit != time_limit) {
        const LlkSavedGame current = llk_game_peek(self->game);
        LlkSavedGame *dealt = llk_deal_again(&current);

        dealt->setup.first_time_limit = time_limit;
        dealt->setup.time_limit =
            llk_classic_time_limit(setup->first_types, time_limit, setup->round);
        play(self, dealt);
    }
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

    self->settings = g_object_ref(settings);
    self->clock = clock;
    self->storage = llk_storage_new(folder);
    g_signal_connect_swapped(self->storage, "problem", G_CALLBACK(on_storage_problem), self);
    self->ledger = llk_ledger_new(self->storage, clock);
    self->auto_play = llk_auto_play_new(settings);
    g_signal_connect_swapped(self->auto_play, "notify::active", G_CALLBACK(emit_changed), self);
    g_signal_connect_object(settings, "changed::tile-types", G_CALLBACK(on_preference_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::time-limit", G_CALLBACK(on_preference_changed),
                            self, G_CONNECT_SWAPPED);

    g_autofree LlkMode *last = llk_storage_load(self->storage, MODE_FILE, &llk_current_mode_format);
    LlkGame *classic = get_stored_game(self, LLK_MODE_CLASSIC);

    /* Nothing is lost with an untouched first round, and every launch deserves a new deal. */
    if (classic != NULL && !llk_game_is_started(classic) && !is_worth_keeping(classic))
        g_clear_object(&self->games[LLK_MODE_CLASSIC]);
    llk_session_switch_mode(self, last != NULL ? *last : LLK_MODE_CLASSIC);
    return self;
}

static void llk_session_finalize(GObject *object)
{
    LlkSession *self = LLK_SESSION(object);

    leave_table(self);
    g_object_unref(self->auto_play);
    for (int mode = 0; mode < LLK_N_MODES; mode++)
        g_clear_object(&self->games[mode]);
    g_clear_object(&self->replaced);
    llk_ledger_free(self->ledger);
    g_object_unref(self->storage);
    g_object_unref(self->settings);
    g_clear_handle_id(&self->problem_source, g_source_remove);
    g_queue_clear_full(&self->problems, g_free);
    G_OBJECT_CLASS(llk_session_parent_class)->finalize(object);
}

static void llk_session_class_init(LlkSessionClass *klass)
{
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

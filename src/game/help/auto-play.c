#include "game/help/auto-play.h"

/* With less than this to spare for each pair, waiting for the solver could lose on time. */
#define MIN_DELAY_TO_WAIT_MS 750

struct _LlkAutoPlay {
    GObject parent_instance;
    GSettings *settings;
    LlkAssistant *assistant;
    GSignalGroup *game_signals;
    int step; /* of the history, at the last command */
    gboolean active;
    guint move_source;
};

G_DEFINE_FINAL_TYPE(LlkAutoPlay, llk_auto_play, G_TYPE_OBJECT)

static GParamSpec *active_property;

/* Half of the time left, so that the moves themselves fit too. */
static int get_affordable_delay_ms(LlkGame *game)
{
    const int pairs = llk_game_get_pairs_left(game);

    if (llk_game_get_time_limit(game) == 0 || llk_game_is_finished(game))
        return G_MAXINT;
    return (llk_game_get_seconds_left(game) - 1) * 500 / pairs;
}

int llk_auto_play_get_delay_ms(LlkAutoPlay *self)
{
    const int preferred = g_settings_get_int(self->settings, "auto-play-delay");
    const int affordable = get_affordable_delay_ms(llk_assistant_get_game(self->assistant));

    return MIN(preferred, affordable);
}

static void schedule_move(LlkAutoPlay *self);

static gboolean on_move_due(gpointer data)
{
    LlkAutoPlay *self = data;

    self->move_source = 0;
    /* The solver's answer brings the next try. */
    if (llk_assistant_is_verdict_pending(self->assistant) &&
        get_affordable_delay_ms(llk_assistant_get_game(self->assistant)) >= MIN_DELAY_TO_WAIT_MS)
        return G_SOURCE_REMOVE;
    llk_assistant_auto_remove(self->assistant);
    schedule_move(self);
    return G_SOURCE_REMOVE;
}

static void schedule_move(LlkAutoPlay *self)
{
    if (!self->active || !llk_game_accepts_moves(llk_assistant_get_game(self->assistant)) ||
        llk_assistant_is_shuffling(self->assistant))
        g_clear_handle_id(&self->move_source, g_source_remove);
    else if (self->move_source == 0)
        self->move_source =
            g_timeout_add((guint)llk_auto_play_get_delay_ms(self), on_move_due, self);
}

static void stop(LlkAutoPlay *self)
{
    llk_auto_play_set_active(self, FALSE);
}

static int get_step(LlkAutoPlay *self)
{
    return llk_history_index(
        llk_log_history(llk_game_get_log(llk_assistant_get_game(self->assistant))));
}

static void on_moved(LlkAutoPlay *self)
{
    /* Going back while it goes forward would get nowhere. */
    if (get_step(self) < self->step)
        stop(self);
    self->step = get_step(self);
    schedule_move(self);
}

gboolean llk_auto_play_get_active(LlkAutoPlay *self)
{
    return self->active;
}

void llk_auto_play_set_active(LlkAutoPlay *self, gboolean active)
{
    g_return_if_fail(LLK_IS_AUTO_PLAY(self));

    if (self->active == active ||
        (active && !llk_game_accepts_moves(llk_assistant_get_game(self->assistant))))
        return;
    self->active = active;
    schedule_move(self);
    g_object_notify_by_pspec(G_OBJECT(self), active_property);
}

static void on_game_changed(LlkAutoPlay *self)
{
    stop(self);
    self->step = get_step(self);
    g_signal_group_set_target(self->game_signals, llk_assistant_get_game(self->assistant));
}

LlkAutoPlay *llk_auto_play_new(LlkAssistant *assistant, GSettings *settings)
{
    LlkAutoPlay *self = g_object_new(LLK_TYPE_AUTO_PLAY, NULL);

    self->settings = g_object_ref(settings);
    self->assistant = g_object_ref(assistant);
    /* A signal group finds signals only in a class that is already made. */
    g_type_class_unref(g_type_class_ref(LLK_TYPE_GAME));
    self->game_signals = g_signal_group_new(LLK_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "moved", G_CALLBACK(on_moved), self);
    g_signal_group_connect_swapped(self->game_signals, "finished", G_CALLBACK(stop), self);
    g_signal_group_connect_swapped(self->game_signals, "notify::accepts-moves",
                                   G_CALLBACK(schedule_move), self);
    g_signal_connect_object(assistant, "game-changed", G_CALLBACK(on_game_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(assistant, "notify", G_CALLBACK(schedule_move), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(assistant, "shuffle-failed", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
    return self;
}

static void llk_auto_play_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, LLK_AUTO_PLAY(object)->active);
}

static void llk_auto_play_finalize(GObject *object)
{
    LlkAutoPlay *self = LLK_AUTO_PLAY(object);

    g_clear_handle_id(&self->move_source, g_source_remove);
    g_object_unref(self->game_signals);
    g_object_unref(self->assistant);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(llk_auto_play_parent_class)->finalize(object);
}

static void llk_auto_play_class_init(LlkAutoPlayClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = llk_auto_play_get_property;
    object_class->finalize = llk_auto_play_finalize;
    active_property = g_param_spec_boolean("active", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, active_property);
}

static void llk_auto_play_init(LlkAutoPlay *self)
{
}

#include "game/auto-play.h"

/* With less than this to spare for each pair, waiting for the solver could lose on time. */
#define MIN_DELAY_TO_WAIT_MS 750

struct _LlkAutoPlay {
    GObject parent_instance;
    GSettings *settings;
    LlkGame *game;
    gboolean active;
    guint move_source;
};

G_DEFINE_FINAL_TYPE(LlkAutoPlay, llk_auto_play, G_TYPE_OBJECT)

static GParamSpec *active_property;

/* Half of the time left, so that the moves themselves fit too. */
static int get_affordable_delay_ms(LlkGame *game)
{
    const int pairs = llk_board_count_pairs_left(llk_game_get_board(game));

    if (llk_game_get_setup(game)->time_limit == 0 || llk_game_is_finished(game))
        return G_MAXINT;
    return (llk_game_get_seconds_left(game) - 1) * 500 / pairs;
}

int llk_auto_play_get_delay_ms(LlkAutoPlay *self)
{
    const int preferred = g_settings_get_int(self->settings, "auto-play-delay");
    const int affordable = get_affordable_delay_ms(self->game);

    return MIN(preferred, affordable);
}

static gboolean on_move_due(gpointer data)
{
    LlkAutoPlay *self = data;

    self->move_source = 0;
    /* The solver's answer brings a ::changed, and with it the next try. */
    if (!llk_game_is_verdict_pending(self->game) ||
        get_affordable_delay_ms(self->game) < MIN_DELAY_TO_WAIT_MS)
        llk_game_auto_remove(self->game);
    return G_SOURCE_REMOVE;
}

static void schedule_move(LlkAutoPlay *self)
{
    if (!self->active || !llk_game_accepts_moves(self->game))
        g_clear_handle_id(&self->move_source, g_source_remove);
    else if (self->move_source == 0)
        self->move_source =
            g_timeout_add((guint)llk_auto_play_get_delay_ms(self), on_move_due, self);
}

static void on_event(LlkAutoPlay *self, LlkEvent event)
{
    /* Going back while it goes forward would get nowhere. */
    if (event == LLK_EVENT_FINISHED || event == LLK_EVENT_CANNOT_SHUFFLE ||
        event == LLK_EVENT_UNDONE)
        llk_auto_play_set_active(self, FALSE);
}

gboolean llk_auto_play_get_active(LlkAutoPlay *self)
{
    return self->active;
}

void llk_auto_play_set_active(LlkAutoPlay *self, gboolean active)
{
    g_return_if_fail(LLK_IS_AUTO_PLAY(self));

    active = active && self->game != NULL && !llk_game_is_finished(self->game);
    if (self->active == active)
        return;
    self->active = active;
    schedule_move(self);
    g_object_notify_by_pspec(G_OBJECT(self), active_property);
}

void llk_auto_play_set_game(LlkAutoPlay *self, LlkGame *game)
{
    g_return_if_fail(LLK_IS_AUTO_PLAY(self));

    if (self->game != NULL)
        g_signal_handlers_disconnect_by_data(self->game, self);
    g_set_object(&self->game, game);
    llk_auto_play_set_active(self, FALSE);
    g_signal_connect_object(game, "changed", G_CALLBACK(schedule_move), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "event", G_CALLBACK(on_event), self, G_CONNECT_SWAPPED);
}

LlkAutoPlay *llk_auto_play_new(GSettings *settings)
{
    LlkAutoPlay *self = g_object_new(LLK_TYPE_AUTO_PLAY, NULL);

    self->settings = g_object_ref(settings);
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
    g_clear_object(&self->game);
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

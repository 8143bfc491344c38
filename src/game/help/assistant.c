#include "game/help/assistant.h"

#include "game/derived.h"
#include "game/help/advisor.h"
#include "game/shuffler.h"

/* After this, what is known so far has to do. */
#define LONGEST_WAIT_MS 400

typedef void (*Request)(LlkAssistant *self);

struct _LlkAssistant {
    GObject parent_instance;
    LlkGame *game;
    LlkAdvisor *advisor;
    LlkShuffler *shuffler;
    Request waiting; /* for the advisor, or NULL */
    guint wait_source;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkAssistant, llk_assistant, G_TYPE_OBJECT)

static guint game_changed_signal;
static guint shuffle_failed_signal;

LlkGame *llk_assistant_get_game(LlkAssistant *self)
{
    return self->game;
}

LlkVerdict llk_assistant_get_verdict(LlkAssistant *self)
{
    return llk_advisor_get_verdict(self->advisor);
}

gboolean llk_assistant_is_verdict_pending(LlkAssistant *self)
{
    return llk_advisor_is_verdict_pending(self->advisor);
}

gboolean llk_assistant_is_shuffling(LlkAssistant *self)
{
    return llk_shuffler_is_busy(self->shuffler);
}

gboolean llk_assistant_is_idle(LlkAssistant *self)
{
    return !llk_advisor_is_thinking(self->advisor) && !llk_assistant_is_shuffling(self);
}

gboolean llk_assistant_can_rewind(LlkAssistant *self)
{
    return llk_game_accepts_moves(self->game) &&
           llk_assistant_get_verdict(self) == LLK_VERDICT_UNWINNABLE &&
           llk_advisor_find_last_winnable(self->advisor) >= 0;
}

static int get_verdict(gpointer self)
{
    return (int)llk_assistant_get_verdict(self);
}

static const LlkDerived properties[] = {
    {"verdict", G_TYPE_INT, get_verdict},
    {"verdict-pending", G_TYPE_BOOLEAN, LLK_GETTER(llk_assistant_is_verdict_pending)},
    {"can-rewind", G_TYPE_BOOLEAN, LLK_GETTER(llk_assistant_can_rewind)},
    {"shuffling", G_TYPE_BOOLEAN, LLK_GETTER(llk_assistant_is_shuffling)},
    {0},
};

static void notify_changes(LlkAssistant *self)
{
    llk_derived_notify(self, properties, self->known);
}

static void give_hint(LlkAssistant *self)
{
    g_autoptr(LlkGame) game = g_object_ref(self->game);
    LlkPair pair;

    /* Asking again is free, and gets a better pair if the solver has answered since. */
    if (!llk_advisor_suggest(self->advisor, &pair))
        llk_assistant_unstick(self);
    else if (llk_game_get_hint(game) != NULL ||
             llk_game_play(game, (LlkCommand){.kind = LLK_COMMAND_HINT, .pair = pair}))
        llk_game_show_hint(game, pair);
}

static void remove_pair(LlkAssistant *self)
{
    LlkPair pair;

    if (llk_advisor_suggest(self->advisor, &pair))
        llk_game_play(self->game, (LlkCommand){.kind = LLK_COMMAND_AUTO_MATCH, .pair = pair});
    else
        llk_assistant_unstick(self);
}

static void go_back(LlkAssistant *self)
{
    const int step = llk_advisor_find_last_winnable(self->advisor);

    llk_game_play(self->game, (LlkCommand){.kind = LLK_COMMAND_SEEK, .step = step});
}

static Request stop_waiting(LlkAssistant *self)
{
    const Request request = self->waiting;

    self->waiting = NULL;
    g_clear_handle_id(&self->wait_source, g_source_remove);
    return request;
}

static void serve(LlkAssistant *self)
{
    const Request request = stop_waiting(self);

    if (request != NULL)
        request(self);
}

static gboolean on_wait_over(gpointer data)
{
    LLK_ASSISTANT(data)->wait_source = 0;
    serve(data);
    return G_SOURCE_REMOVE;
}

/* Going back needs the answers for earlier positions too. */
static gboolean must_wait(LlkAssistant *self, Request request)
{
    return request == go_back ? llk_advisor_is_thinking(self->advisor)
                              : llk_advisor_is_verdict_pending(self->advisor);
}

static void on_answered(gpointer data)
{
    LlkAssistant *self = data;

    notify_changes(self);
    if (self->waiting != NULL && !must_wait(self, self->waiting))
        serve(self);
}

static void ask(LlkAssistant *self, Request request)
{
    const int patience_ms = llk_game_get_clock(self->game)->patience_ms;
    const gint64 end = g_get_monotonic_time() + patience_ms * G_TIME_SPAN_MILLISECOND;

    /* No press is lost, and a held key builds up no backlog. */
    serve(self);
    if (!llk_game_accepts_moves(self->game))
        return;
    while (must_wait(self, request) && g_get_monotonic_time() < end &&
           llk_advisor_wait(self->advisor, patience_ms))
        continue;
    self->waiting = request;
    if (must_wait(self, request))
        self->wait_source = g_timeout_add(LONGEST_WAIT_MS, on_wait_over, self);
    else
        serve(self);
}

void llk_assistant_hint(LlkAssistant *self)
{
    g_return_if_fail(LLK_IS_ASSISTANT(self));

    ask(self, give_hint);
}

void llk_assistant_auto_remove(LlkAssistant *self)
{
    g_return_if_fail(LLK_IS_ASSISTANT(self));

    ask(self, remove_pair);
}

void llk_assistant_rewind(LlkAssistant *self)
{
    g_return_if_fail(LLK_IS_ASSISTANT(self));

    if (llk_assistant_can_rewind(self))
        ask(self, go_back);
}

void llk_assistant_shuffle(LlkAssistant *self)
{
    g_return_if_fail(LLK_IS_ASSISTANT(self));

    if (llk_game_accepts_moves(self->game))
        llk_shuffler_shuffle(self->shuffler, (LlkCommand){.kind = LLK_COMMAND_SHUFFLE});
}

void llk_assistant_unstick(LlkAssistant *self)
{
    g_return_if_fail(LLK_IS_ASSISTANT(self));

    llk_shuffler_unstick(self->shuffler);
}

static void on_command(LlkAssistant *self, const LlkCommand *command)
{
    if (command->kind == LLK_COMMAND_CLOCK || command->kind == LLK_COMMAND_HINT ||
        command->kind == LLK_COMMAND_MISTAKE)
        return;
    /* What was asked for was about another position. */
    stop_waiting(self);
    llk_advisor_follow(self->advisor);
}

static void on_shuffle_failed(LlkAssistant *self)
{
    g_signal_emit(self, shuffle_failed_signal, 0);
}

static void release_game(LlkAssistant *self)
{
    if (self->game == NULL)
        return;
    stop_waiting(self);
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_signal_handlers_disconnect_by_data(self->shuffler, self);
    g_clear_pointer(&self->advisor, llk_advisor_free);
    g_clear_object(&self->shuffler);
    g_clear_object(&self->game);
}

void llk_assistant_set_game(LlkAssistant *self, LlkGame *game, guint64 seed)
{
    g_return_if_fail(LLK_IS_ASSISTANT(self));

    release_game(self);
    self->game = g_object_ref(game);
    self->advisor = llk_advisor_new(llk_log_history(llk_game_get_log(game)), on_answered, self);
    g_signal_connect_swapped(game, "command", G_CALLBACK(on_command), self);
    g_signal_connect_swapped(game, "moved", G_CALLBACK(notify_changes), self);
    g_signal_connect_swapped(game, "notify::accepts-moves", G_CALLBACK(notify_changes), self);
    self->shuffler = llk_shuffler_new(game, seed);
    g_signal_connect_swapped(self->shuffler, "notify::busy", G_CALLBACK(notify_changes), self);
    g_signal_connect_swapped(self->shuffler, "failed", G_CALLBACK(on_shuffle_failed), self);
    g_signal_emit(self, game_changed_signal, 0);
    notify_changes(self);
}

LlkAssistant *llk_assistant_new(void)
{
    return g_object_new(LLK_TYPE_ASSISTANT, NULL);
}

static void llk_assistant_finalize(GObject *object)
{
    release_game(LLK_ASSISTANT(object));
    G_OBJECT_CLASS(llk_assistant_parent_class)->finalize(object);
}

static void llk_assistant_class_init(LlkAssistantClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_assistant_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);
    game_changed_signal = g_signal_new("game-changed", LLK_TYPE_ASSISTANT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    shuffle_failed_signal = g_signal_new("shuffle-failed", LLK_TYPE_ASSISTANT, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void llk_assistant_init(LlkAssistant *self)
{
}

#include "game/recorder.h"

#include "game/results.h"

struct LlkRecorder {
    const LlkModeContext *context;
    LlkGame *game;
    char *id;
    LlkDealMarks marks; /* that this game has put on its deal */
    LlkResult result;
};

static LlkDealMarks get_own_marks(LlkGame *game)
{
    return (llk_game_is_started(game) ? LLK_DEAL_PLAYED : 0) |
           (llk_game_get_score(game)->assisted ? LLK_DEAL_ASSISTED : 0);
}

static void read_marks(const LlkRecorder *recorder)
{
    llk_game_set_marks(recorder->game,
                       llk_store_get_deal_marks(recorder->context->store,
                                                llk_game_get_deal(recorder->game), recorder->id));
}

static void on_command(LlkRecorder *recorder)
{
    LlkStore *store = recorder->context->store;
    LlkGame *game = recorder->game;

    llk_store_begin(store);
    llk_store_append_command(store, recorder->id, llk_game_get_log(game));
    if (recorder->marks != get_own_marks(game)) {
        recorder->marks = get_own_marks(game);
        llk_store_mark_deal(store, llk_game_get_deal(game), recorder->id, recorder->marks);
        llk_store_count_game(store, recorder->id);
    }
    if (llk_game_is_finished(game))
        recorder->result = llk_results_enter(recorder->context, game, recorder->id);
    llk_store_commit(store);
}

LlkRecorder *llk_recorder_new(const LlkModeContext *context, LlkGame *game, const char *id)
{
    LlkRecorder *recorder = g_new(LlkRecorder, 1);

    *recorder = (LlkRecorder){context, g_object_ref(game), g_strdup(id), get_own_marks(game), {0}};
    g_signal_connect_swapped(game, "command", G_CALLBACK(on_command), recorder);
    read_marks(recorder);
    return recorder;
}

void llk_recorder_free(LlkRecorder *recorder)
{
    g_signal_handlers_disconnect_by_data(recorder->game, recorder);
    g_object_unref(recorder->game);
    g_free(recorder->id);
    g_free(recorder);
}

const LlkResult *llk_recorder_get_result(const LlkRecorder *recorder)
{
    return &recorder->result;
}

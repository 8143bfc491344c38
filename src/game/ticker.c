#include "game/ticker.h"

struct LlkTicker {
    LlkGame *game;
    guint source;
};

static gboolean on_tick(gpointer game)
{
    llk_game_tick(game);
    return G_SOURCE_CONTINUE;
}

/* Aims just past the second, so that every tick changes the figure and comes back here. */
static void schedule(LlkTicker *ticker)
{
    LlkGame *game = ticker->game;
    const gint64 next_second_ms = (llk_game_get_seconds_played(game) + 1) * (gint64)1000;

    g_clear_handle_id(&ticker->source, g_source_remove);
    if (llk_game_get_phase(game) == LLK_PHASE_PLAYING) {
        const gint64 wait = next_second_ms - llk_game_get_elapsed_ms(game);

        ticker->source = g_timeout_add((guint)MAX(wait, 0) + 1, on_tick, game);
    }
}

LlkTicker *llk_ticker_new(LlkGame *game)
{
    LlkTicker *ticker = g_new0(LlkTicker, 1);

    ticker->game = g_object_ref(game);
    g_signal_connect_swapped(game, "notify::phase", G_CALLBACK(schedule), ticker);
    g_signal_connect_swapped(game, "notify::seconds-played", G_CALLBACK(schedule), ticker);
    schedule(ticker);
    return ticker;
}

void llk_ticker_free(LlkTicker *ticker)
{
    g_clear_handle_id(&ticker->source, g_source_remove);
    g_signal_handlers_disconnect_by_data(ticker->game, ticker);
    g_object_unref(ticker->game);
    g_free(ticker);
}

#include "game/daily-summary.h"

#include <glib/gi18n.h>

#include "game/modes/daily.h"
#include "game/phrases.h"
#include "game/results.h"

#define STRETCHES 8
#define QUICK_MS_A_PAIR 3000
#define STEADY_MS_A_PAIR 5500

/* A square for each eighth of the board, coloured by how quickly it first went. */
static void append_pace(GString *text, const LlkLog *whole)
{
    g_autoptr(LlkLog) log = llk_log_replay(whole, 0);
    const int pairs = llk_log_pairs_left(log);
    gint64 since_ms = 0;
    int stretch = 1;

    for (int i = 0; i < llk_log_length(whole); i++) {
        llk_log_append(log, llk_log_command(whole, i), NULL);
        if ((pairs - llk_log_pairs_left(log)) * STRETCHES < stretch * pairs)
            continue;

        const gint64 ms_a_pair = (llk_log_elapsed_ms(log) - since_ms) * STRETCHES / pairs;

        g_string_append(text, ms_a_pair <= QUICK_MS_A_PAIR    ? "🟩"
                              : ms_a_pair <= STEADY_MS_A_PAIR ? "🟨"
                                                              : "🟥");
        since_ms = llk_log_elapsed_ms(log);
        stretch++;
    }
}

char *llk_daily_summarize(const LlkModeContext *context, LlkGame *game)
{
    const LlkLog *log = llk_game_get_log(game);
    const int streak = llk_daily_get_streak(context);
    g_autoptr(GString) facts = g_string_new(NULL);
    GString *text = g_string_new(NULL);

    g_string_printf(text, _("Lianliankan, Daily Challenge of %s"), llk_game_get_setup(game)->name);
    llk_phrase_append(facts, llk_phrase_tenths(llk_log_elapsed_ms(log)));
    llk_phrase_append(facts,
                      g_strdup_printf("%s %d", _("Score"), llk_score_total(llk_log_score(log))));
    llk_phrase_append(facts, llk_phrase_help(llk_results_get_help(game)));
    if (llk_game_get_setup(game)->relaxed)
        llk_phrase_append(facts, g_strdup(_("Relaxed")));
    if (llk_game_get_setup(game)->late)
        llk_phrase_append(facts, g_strdup(_("Cleared on a later day")));
    else if (streak > 1)
        llk_phrase_append(facts, llk_phrase_streak(streak));
    g_string_append_printf(text, "\n%s", facts->str);
    /* An imported game's moves have no times. */
    if (!llk_log_has(log, LLK_COMMAND_SET_SCORE))
        append_pace(g_string_append_c(text, '\n'), log);
    return g_string_free(text, FALSE);
}

#include "game/race/pace.h"

#include "core/player.h"

#define FIRST_GUESS 130
#define MIN_MATCHES 8
/* Listing a large board's pairs takes time, and a sample of the moves tells as much. */
#define MAX_SAMPLES 60
/* A search this many times longer than expected was a look away from the game. */
#define LONGEST_SEARCH 20
/* Each race weighs this much less than all that came before it. */
#define RACES_REMEMBERED 4
#define MAX_FIELD 5

/* Compares each match's time with what the ordinary player would have needed on the same board, so
 * that neither the size of the board nor the luck of the deal counts. Returns 0 for too few. */
static int measure(const LlkLog *log)
{
    g_autoptr(LlkLog) replayed = llk_log_replay(log, 0);
    const int stride = (llk_log_pairs_left(replayed) - llk_log_pairs_left(log)) / MAX_SAMPLES + 1;
    LlkPlayer ordinary = {0};
    double seconds = 0;
    gint64 last_ms = 0;
    int matches = 0;

    for (int i = 0; i < llk_log_length(log); i++) {
        const LlkCommand *command = llk_log_command(log, i);

        if (command->kind == LLK_COMMAND_MATCH) {
            /* The first has the time to take the board in. */
            if (matches > 0 && matches % stride == 0) {
                const double before = ordinary.seconds;

                ordinary.seconds += llk_player_mean_search_seconds(llk_log_position(replayed));
                llk_player_click(&ordinary, command->pair);
                seconds += MIN((double)(command->time_ms - last_ms) / 1000,
                               LONGEST_SEARCH * (ordinary.seconds - before));
            }
            ordinary.pointer = command->pair.second;
            last_ms = command->time_ms;
            matches++;
        }
        llk_log_append(replayed, command, NULL);
        /* Or matched rivals would wait for a player who guesses. */
        if (command->kind == LLK_COMMAND_MISTAKE)
            last_ms += llk_log_penalty_ends_ms(replayed) - command->time_ms;
    }
    if (matches < MIN_MATCHES)
        return 0;
    return CLAMP((int)(100 * seconds / ordinary.seconds + 0.5), LLK_MIN_PACE, LLK_MAX_PACE);
}

void llk_recent_pace_add(LlkRecentPace *recent, const LlkLog *log)
{
    const int pace = measure(log);

    if (pace == 0)
        return;
    recent->races = MIN(recent->races + 1, RACES_REMEMBERED);
    recent->pace = (recent->pace * (recent->races - 1) + pace + recent->races / 2) / recent->races;
}

int llk_recent_pace_get(const LlkRecentPace *recent)
{
    return recent->races > 0 ? recent->pace : FIRST_GUESS;
}

int llk_pace_for_rivals(LlkStrength strength, int player_pace, int rivals, gboolean items)
{
    static const int fixed[LLK_N_STRENGTHS] = {
        [LLK_STRENGTH_RELAXED] = 150, [LLK_STRENGTH_ORDINARY] = 100, [LLK_STRENGTH_QUICK] = 70};
    /* In percent of the player's pace, without and with items. The best of several rivals is
     * quicker than any one of them. Tuned by the simulate-races target. */
    static const int matched[2][MAX_FIELD] = {{100, 106, 109, 111, 113}, {92, 96, 99, 100, 102}};

    if (strength != LLK_STRENGTH_MATCHED)
        return fixed[strength];
    return (player_pace * matched[items ? 1 : 0][CLAMP(rivals, 1, MAX_FIELD) - 1] + 50) / 100;
}

#include "game/replay/dead-end.h"

#include "core/solver.h"

#define MOST_ALTERNATIVES 6

/* The positions since the deal or the last shuffle. */
typedef struct {
    const LlkRecording *recording;
    const int *frames;
    int length;
    const GArray *proof; /* that clears the first, or NULL */
    LlkEffort effort;
} Line;

static const LlkStep *step_at(const Line *line, int index)
{
    return llk_recording_frame(line->recording, line->frames[index])->step;
}

static gboolean proof_holds(const LlkStep *step)
{
    LlkPosition position = step->position;

    for (guint i = 0; step->proof != NULL && i < step->proof->len; i++)
        if (llk_move_play(&position, g_array_index(step->proof, LlkPair, i), NULL) !=
            LLK_MOVE_LEGAL)
            return FALSE;
    return llk_position_count_tiles(&position) == 0;
}

static gboolean is_spent(gpointer data)
{
    LlkEffort *effort = data;

    return effort->asks-- <= 0 || (effort->job != NULL && llk_job_is_cancelled(effort->job));
}

/* A winnable position also gives a first move. */
static LlkVerdict judge(const Line *line, int index, LlkPair *first)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    g_autoptr(GArray) solution = NULL;
    LlkEffort effort = line->effort;
    const LlkBudget budget = {is_spent, &effort};

    if (!llk_move_exists(&step_at(line, index)->position))
        return LLK_VERDICT_UNWINNABLE;
    for (int i = 1; i <= index; i++)
        g_array_append_vals(moves, &step_at(line, i)->pair, 1);

    const LlkVerdict verdict = line->proof != NULL
                                   ? llk_solve_following(&step_at(line, 0)->position, line->proof,
                                                         moves, budget, &solution)
                                   : llk_solve(&step_at(line, index)->position, budget, &solution);

    if (verdict == LLK_VERDICT_WINNABLE)
        *first = g_array_index(solution, LlkPair, 0);
    return verdict;
}

/* Another way to pair the same picture shows what went wrong; any other move may only put it off.
 */
static void prefer_same_type(const Line *line, int index, LlkPair *better)
{
    const LlkPosition *before = &step_at(line, index)->position;
    const LlkCell type = llk_position_get(before, step_at(line, index + 1)->pair.first);
    g_autoptr(GArray) pairs = llk_move_list(before);
    int tries = MOST_ALTERNATIVES;

    for (guint i = 0;
         i < pairs->len && tries > 0 && llk_position_get(before, better->first) != type; i++) {
        const LlkPair pair = g_array_index(pairs, LlkPair, i);
        LlkPosition after = *before;
        LlkEffort effort = line->effort;

        if (llk_position_get(before, pair.first) != type)
            continue;
        tries--;
        llk_move_play(&after, pair, NULL);
        if (llk_solve(&after, (LlkBudget){is_spent, &effort}, NULL) == LLK_VERDICT_WINNABLE)
            *better = pair;
    }
}

/* What is unwinnable stays so, which allows halving. The line's last position is unwinnable. */
static LlkFinding bisect(const Line *line)
{
    LlkFinding finding = {.kind = LLK_FINDING_DEAD_FROM_START,
                          .pairs = g_array_new(FALSE, FALSE, sizeof(LlkPair))};
    LlkPair better = {0};
    int open = -1;
    int dead = line->length - 1;

    while (dead - open > 1) {
        const int middle = (open + dead) / 2;
        const LlkVerdict verdict = judge(line, middle, &better);

        if (verdict == LLK_VERDICT_UNWINNABLE) {
            dead = middle;
        } else {
            open = middle;
            finding.kind = verdict == LLK_VERDICT_WINNABLE ? LLK_FINDING_DEAD_END
                                                           : LLK_FINDING_DEAD_END_AT_LATEST;
        }
    }
    finding.end = line->frames[dead];
    finding.frame = dead > 0 ? finding.end - 1 : finding.end;
    if (finding.kind == LLK_FINDING_DEAD_END) {
        prefer_same_type(line, open, &better);
        g_array_append_val(finding.pairs, better);
    }
    return finding;
}

gboolean llk_dead_end_find(const LlkRecording *recording, int frame, LlkEffort effort,
                           LlkFinding *finding)
{
    g_autoptr(GArray) trace = llk_recording_trace(recording, frame);
    Line line = {recording, &g_array_index(trace, int, trace->len - 1), 1, NULL, effort};
    LlkPair unwanted;

    if (llk_recording_frame(recording, frame)->pairs_left == 0)
        return FALSE;
    while (step_at(&line, 0)->kind == LLK_STEP_MATCH) {
        line.frames--;
        line.length++;
    }
    if (proof_holds(step_at(&line, 0)))
        line.proof = step_at(&line, 0)->proof;
    if (judge(&line, line.length - 1, &unwanted) != LLK_VERDICT_UNWINNABLE)
        return FALSE;
    *finding = bisect(&line);
    return TRUE;
}

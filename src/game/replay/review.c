#include "game/replay/review.h"

/* Time's Up interrupts no search if the player went on. */
static int find_search_end(const LlkRecording *recording, int start)
{
    const gboolean goes_on = llk_recording_frame(recording, start + 1)->kind == LLK_FRAME_TIME_UP &&
                             start + 2 < llk_recording_length(recording);

    return start + (goes_on ? 2 : 1);
}

static int compare_lengths(gconstpointer a, gconstpointer b)
{
    const gint64 first = ((const LlkFinding *)a)->search_ms;
    const gint64 second = ((const LlkFinding *)b)->search_ms;

    return (first < second) - (first > second);
}

static void add_searches(const LlkRecording *recording, GArray *findings)
{
    for (int i = 0; i + 1 < llk_recording_length(recording); i++) {
        const LlkFrame *start = llk_recording_frame(recording, i);
        const int end = find_search_end(recording, i);
        const LlkFinding search = {LLK_FINDING_SEARCH, i, end,
                                   llk_recording_frame(recording, end)->time_ms - start->time_ms,
                                   NULL};

        /* After a hint there is nothing to look for, and under a Blindfold nothing to see. */
        if (!start->is_imported && start->kind != LLK_FRAME_HINT &&
            start->kind != LLK_FRAME_TIME_UP &&
            !(start->kind == LLK_FRAME_HIT && start->item == LLK_ITEM_BLINDFOLD) &&
            search.search_ms >= LLK_REVIEW_LEAST_SEARCH_MS &&
            llk_move_exists(&start->step->position))
            g_array_append_val(findings, search);
    }
    g_array_sort(findings, compare_lengths);
    g_array_set_size(findings, MIN(findings->len, LLK_REVIEW_SEARCHES));
    for (guint i = 0; i < findings->len; i++) {
        LlkFinding *search = &g_array_index(findings, LlkFinding, i);

        search->pairs =
            llk_move_list(&llk_recording_frame(recording, search->frame)->step->position);
    }
}

static gboolean has_dead_end(const GArray *findings, int end)
{
    for (guint i = 0; i < findings->len; i++) {
        const LlkFinding *finding = &g_array_index(findings, LlkFinding, i);

        if (finding->kind != LLK_FINDING_SEARCH && finding->end == end)
            return TRUE;
    }
    return FALSE;
}

static void add_dead_ends(const LlkRecording *recording, LlkEffort effort, GArray *findings)
{
    const guint limit = findings->len + LLK_REVIEW_DEAD_ENDS;

    for (int i = 1; i < llk_recording_length(recording) && findings->len < limit; i++) {
        const LlkFrameKind kind = llk_recording_frame(recording, i)->kind;
        LlkFinding finding;

        if (effort.job != NULL && llk_job_is_cancelled(effort.job))
            return;
        if ((kind != LLK_FRAME_SHUFFLE && kind != LLK_FRAME_FREE_SHUFFLE &&
             kind != LLK_FRAME_TIME_UP) ||
            !llk_dead_end_find(recording, i - 1, effort, &finding))
            continue;
        if (has_dead_end(findings, finding.end))
            llk_finding_clear(&finding);
        else
            g_array_append_val(findings, finding);
    }
}

static int compare_frames(gconstpointer a, gconstpointer b)
{
    return ((const LlkFinding *)a)->frame - ((const LlkFinding *)b)->frame;
}

GArray *llk_review(const LlkRecording *recording, LlkEffort effort)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(LlkFinding));

    g_array_set_clear_func(findings, (GDestroyNotify)llk_finding_clear);
    add_searches(recording, findings);
    add_dead_ends(recording, effort, findings);
    g_array_sort(findings, compare_frames);
    return findings;
}

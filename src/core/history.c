#include "core/history.h"

struct LlkHistory {
    GPtrArray *steps;
    int index;
};

LlkStep *llk_step_ref(const LlkStep *step)
{
    return g_atomic_rc_box_acquire((LlkStep *)step);
}

static void clear_step(gpointer data)
{
    LlkStep *step = data;

    g_clear_pointer(&step->proof, g_array_unref);
}

void llk_step_unref(LlkStep *step)
{
    g_atomic_rc_box_release_full(step, clear_step);
}

static void append(LlkHistory *history, const LlkStep *step)
{
    if (step->proof != NULL)
        g_array_ref(step->proof);
    history->index++;
    g_ptr_array_set_size(history->steps, history->index);
    g_ptr_array_add(history->steps, g_atomic_rc_box_dup(sizeof *step, (gpointer)step));
}

LlkHistory *llk_history_new(const LlkPosition *deal, GArray *proof)
{
    LlkHistory *history = g_new(LlkHistory, 1);

    history->steps = g_ptr_array_new_with_free_func((GDestroyNotify)llk_step_unref);
    history->index = -1;
    append(history, &(LlkStep){.kind = LLK_STEP_DEAL, .proof = proof, .position = *deal});
    return history;
}

void llk_history_free(LlkHistory *history)
{
    g_ptr_array_unref(history->steps);
    g_free(history);
}

int llk_history_length(const LlkHistory *history)
{
    return (int)history->steps->len;
}

int llk_history_index(const LlkHistory *history)
{
    return history->index;
}

const LlkStep *llk_history_step(const LlkHistory *history, int index)
{
    g_assert(index >= 0 && index < llk_history_length(history));

    return g_ptr_array_index(history->steps, index);
}

const LlkPosition *llk_history_position(const LlkHistory *history)
{
    return &llk_history_step(history, history->index)->position;
}

LlkMoveResult llk_history_play(LlkHistory *history, LlkPair pair, LlkOutcome *outcome)
{
    LlkStep step = {LLK_STEP_MATCH, pair, NULL, *llk_history_position(history)};
    const LlkMoveResult result = llk_move_play(&step.position, pair, outcome);

    if (result == LLK_MOVE_LEGAL)
        append(history, &step);
    return result;
}

void llk_history_add_shuffle(LlkHistory *history, LlkStepKind kind, const LlkPosition *shuffled,
                             GArray *proof)
{
    g_return_if_fail(kind != LLK_STEP_DEAL && kind != LLK_STEP_MATCH);

    append(history, &(LlkStep){.kind = kind, .proof = proof, .position = *shuffled});
}

void llk_history_forget(LlkHistory *history)
{
    g_ptr_array_set_size(history->steps, history->index + 1);
    if (history->index > 1) {
        g_ptr_array_remove_range(history->steps, 1, (guint)history->index - 1);
        history->index = 1;
    }
}

static gboolean is_automatic(const LlkHistory *history, int index)
{
    return index < llk_history_length(history) &&
           llk_history_step(history, index)->kind == LLK_STEP_AUTO_SHUFFLE;
}

int llk_history_undo_index(const LlkHistory *history)
{
    int index = history->index;

    while (is_automatic(history, index))
        index--;
    return index - 1;
}

int llk_history_redo_index(const LlkHistory *history)
{
    int index = history->index + 1;

    if (index == llk_history_length(history))
        return -1;
    while (is_automatic(history, index + 1))
        index++;
    return index;
}

void llk_history_seek(LlkHistory *history, int index)
{
    g_return_if_fail(index >= 0 && index < llk_history_length(history));

    history->index = index;
}

#include "game/advisor.h"

#include <gio/gio.h>

#define BACKGROUND_BUDGET (1500 * G_TIME_SPAN_MILLISECOND)
#define IMMEDIATE_BUDGET (100 * G_TIME_SPAN_MILLISECOND)
/* A busy machine can spend a whole budget elsewhere, and easy boards should still be decided. */
#define MIN_BUDGET_CHECKS 8

/* What is known of the step with the same index. */
typedef struct {
    LlkStep *step;
    gboolean answered;
    LlkVerdict verdict;
    GArray *solution;
} Note;

/* Owns all that it needs, so a thread can work on it while the game goes on. */
typedef struct {
    int index;
    LlkStep *start;
    GArray *start_solution; /* NULL when `start` itself is asked about */
    GArray *moves;
    gint64 deadline;
    int budget_checks;
    GCancellable *cancellable;
    LlkVerdict verdict;
    GArray *solution;
} Question;

struct LlkAdvisor {
    const LlkHistory *history;
    GArray *notes;
    GCancellable *running;
    void (*answered)(gpointer);
    gpointer data;
};

static void note_clear(gpointer data)
{
    Note *note = data;

    llk_step_unref(note->step);
    g_clear_pointer(&note->solution, g_array_unref);
}

static Note *note_at(const LlkAdvisor *advisor, int index)
{
    return &g_array_index(advisor->notes, Note, index);
}

static Note *current_note(const LlkAdvisor *advisor)
{
    return note_at(advisor, llk_history_index(advisor->history));
}

static void note_answer(Note *note, LlkVerdict verdict, GArray *solution)
{
    note->answered = TRUE;
    note->verdict = verdict;
    note->solution = solution != NULL ? g_array_ref(solution) : NULL;
}

static void question_free(gpointer data)
{
    Question *question = data;

    llk_step_unref(question->start);
    g_clear_pointer(&question->start_solution, g_array_unref);
    g_clear_pointer(&question->solution, g_array_unref);
    g_clear_object(&question->cancellable);
    g_array_unref(question->moves);
    g_free(question);
}

static Question *question_new(const LlkAdvisor *advisor, int index, GTimeSpan budget)
{
    Question *question = g_new0(Question, 1);
    int start = index;

    while (note_at(advisor, start)->solution == NULL &&
           note_at(advisor, start)->step->kind == LLK_STEP_MATCH)
        start--;
    if (note_at(advisor, start)->solution != NULL)
        question->start_solution = g_array_ref(note_at(advisor, start)->solution);
    else
        start = index;

    question->index = index;
    question->start = llk_step_ref(note_at(advisor, start)->step);
    question->deadline = g_get_monotonic_time() + budget;
    question->moves = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    for (int i = start + 1; i <= index; i++)
        g_array_append_val(question->moves, note_at(advisor, i)->step->pair);
    return question;
}

static gboolean is_spent(gpointer data)
{
    Question *question = data;

    return g_cancellable_is_cancelled(question->cancellable) ||
           (++question->budget_checks > MIN_BUDGET_CHECKS &&
            g_get_monotonic_time() > question->deadline);
}

static void question_solve(Question *question)
{
    const LlkPosition *start = &question->start->position;
    const LlkBudget budget = {is_spent, question};

    question->verdict = question->start_solution != NULL
                            ? llk_solve_following(start, question->start_solution, question->moves,
                                                  budget, &question->solution)
                            : llk_solve(start, budget, &question->solution);
}

static gboolean starts_with(const GArray *solution, LlkPair pair)
{
    if (solution == NULL || solution->len == 0)
        return FALSE;

    const LlkPair first = g_array_index(solution, LlkPair, 0);
    return llk_pair_has(first, pair.first) && llk_pair_has(first, pair.second);
}

/* What follows from a proof, or from the step before, needs no search. */
static void infer(LlkAdvisor *advisor, int index)
{
    Note *note = note_at(advisor, index);
    const Note *before = note->step->kind == LLK_STEP_MATCH ? note_at(advisor, index - 1) : NULL;

    if (note->verdict != LLK_VERDICT_UNKNOWN)
        return;
    if (note->step->proof != NULL) {
        note_answer(note, LLK_VERDICT_WINNABLE, note->step->proof);
    } else if (before != NULL && before->verdict == LLK_VERDICT_UNWINNABLE) {
        note_answer(note, LLK_VERDICT_UNWINNABLE, NULL);
    } else if (before != NULL && starts_with(before->solution, note->step->pair)) {
        g_autoptr(GArray) rest = g_array_remove_index(g_array_copy(before->solution), 0);

        note_answer(note, LLK_VERDICT_WINNABLE, rest);
    }
}

/* The current position; or, when that is lost, the steps back to the last that was not. */
static int find_open_question(const LlkAdvisor *advisor)
{
    const int current = llk_history_index(advisor->history);

    if (!current_note(advisor)->answered)
        return current;
    if (current_note(advisor)->verdict == LLK_VERDICT_UNWINNABLE)
        for (int i = current - 1; i > llk_advisor_find_last_winnable(advisor); i--)
            if (!note_at(advisor, i)->answered)
                return i;
    return -1;
}

static void solve_in_thread(GTask *task, gpointer source, gpointer question,
                            GCancellable *cancellable)
{
    question_solve(question);
    g_task_return_boolean(task, TRUE);
}

static void accept_answer(LlkAdvisor *advisor, const Question *question)
{
    note_answer(note_at(advisor, question->index), question->verdict, question->solution);
    llk_advisor_follow(advisor);
}

static void on_solved(GObject *source, GAsyncResult *result, gpointer data)
{
    LlkAdvisor *advisor = data;

    /* A cancelled task fails here even if it finished first; the advisor may then be gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    accept_answer(advisor, g_task_get_task_data(G_TASK(result)));
    advisor->answered(advisor->data);
}

static void cancel(LlkAdvisor *advisor)
{
    g_cancellable_cancel(advisor->running);
    g_clear_object(&advisor->running);
}

static void align_notes(LlkAdvisor *advisor)
{
    const int length = llk_history_length(advisor->history);
    int same = MIN(length, (int)advisor->notes->len);

    while (same > 0 &&
           note_at(advisor, same - 1)->step != llk_history_step(advisor->history, same - 1))
        same--;
    g_array_set_size(advisor->notes, (guint)same);
    for (int i = same; i < length; i++) {
        const Note note = {.step = llk_step_ref(llk_history_step(advisor->history, i))};

        g_array_append_val(advisor->notes, note);
    }
    for (int i = 0; i < length; i++)
        infer(advisor, i);
}

void llk_advisor_follow(LlkAdvisor *advisor)
{
    cancel(advisor);
    align_notes(advisor);

    const int index = find_open_question(advisor);
    if (index < 0)
        return;

    Question *question = question_new(advisor, index, BACKGROUND_BUDGET);
    advisor->running = g_cancellable_new();
    question->cancellable = g_object_ref(advisor->running);

    g_autoptr(GTask) task = g_task_new(NULL, advisor->running, on_solved, advisor);
    g_task_set_task_data(task, question, question_free);
    g_task_run_in_thread(task, solve_in_thread);
}

LlkAdvisor *llk_advisor_new(const LlkHistory *history, void (*answered)(gpointer), gpointer data)
{
    LlkAdvisor *advisor = g_new(LlkAdvisor, 1);

    *advisor = (LlkAdvisor){history, g_array_new(FALSE, FALSE, sizeof(Note)), NULL, answered, data};
    g_array_set_clear_func(advisor->notes, note_clear);
    llk_advisor_follow(advisor);
    return advisor;
}

void llk_advisor_free(LlkAdvisor *advisor)
{
    cancel(advisor);
    g_array_unref(advisor->notes);
    g_free(advisor);
}

LlkVerdict llk_advisor_get_verdict(const LlkAdvisor *advisor)
{
    return current_note(advisor)->verdict;
}

gboolean llk_advisor_is_thinking(const LlkAdvisor *advisor)
{
    return advisor->running != NULL;
}

gboolean llk_advisor_is_verdict_pending(const LlkAdvisor *advisor)
{
    return !current_note(advisor)->answered;
}

/* Leaves the question to the other thread if the time is too short. */
static gboolean answer_now(LlkAdvisor *advisor, int index, GTimeSpan budget)
{
    Question *question = question_new(advisor, index, budget);

    question_solve(question);

    const gboolean decided = question->verdict != LLK_VERDICT_UNKNOWN;
    if (decided)
        accept_answer(advisor, question);
    question_free(question);
    return decided;
}

void llk_advisor_hurry(LlkAdvisor *advisor)
{
    const gint64 deadline = g_get_monotonic_time() + IMMEDIATE_BUDGET;
    int index = find_open_question(advisor);

    while (index >= 0 && answer_now(advisor, index, deadline - g_get_monotonic_time()) &&
           g_get_monotonic_time() < deadline)
        index = find_open_question(advisor);
}

gboolean llk_advisor_suggest(LlkAdvisor *advisor, LlkPair *pair)
{
    if (llk_advisor_is_verdict_pending(advisor))
        answer_now(advisor, llk_history_index(advisor->history), IMMEDIATE_BUDGET);

    const Note *note = current_note(advisor);
    g_autoptr(GArray) pairs =
        note->solution != NULL ? g_array_ref(note->solution) : llk_move_list(&note->step->position);
    if (pairs->len == 0)
        return FALSE;
    *pair = g_array_index(pairs, LlkPair, 0);
    return TRUE;
}

int llk_advisor_find_last_winnable(const LlkAdvisor *advisor)
{
    int index = llk_history_index(advisor->history) - 1;

    while (index >= 0 && note_at(advisor, index)->verdict != LLK_VERDICT_WINNABLE)
        index--;
    return index;
}

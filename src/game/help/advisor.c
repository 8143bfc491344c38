#include "game/help/advisor.h"

#include "game/job.h"

#define BACKGROUND_BUDGET (1500 * G_TIME_SPAN_MILLISECOND)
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
    const LlkJob *job;
    LlkVerdict verdict;
    GArray *solution;
} Question;

struct LlkAdvisor {
    const LlkHistory *history;
    GArray *notes;
    LlkJob *running;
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
    g_array_unref(question->moves);
    g_free(question);
}

/* A proof may have come from a file, so it only guides the solver until that has checked it. */
static GArray *get_known_order(const Note *note)
{
    return note->solution != NULL ? note->solution : note->step->proof;
}

static Question *question_new(const LlkAdvisor *advisor, int index)
{
    Question *question = g_new0(Question, 1);
    int start = index;

    while (get_known_order(note_at(advisor, start)) == NULL &&
           note_at(advisor, start)->step->kind == LLK_STEP_MATCH)
        start--;
    if (get_known_order(note_at(advisor, start)) != NULL)
        question->start_solution = g_array_ref(get_known_order(note_at(advisor, start)));
    else
        start = index;

    question->index = index;
    question->start = llk_step_ref(note_at(advisor, start)->step);
    question->deadline = g_get_monotonic_time() + BACKGROUND_BUDGET;
    question->moves = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    for (int i = start + 1; i <= index; i++)
        g_array_append_val(question->moves, note_at(advisor, i)->step->pair);
    return question;
}

static gboolean is_spent(gpointer data)
{
    Question *question = data;

    return llk_job_is_cancelled(question->job) || (++question->budget_checks > MIN_BUDGET_CHECKS &&
                                                   g_get_monotonic_time() > question->deadline);
}

static void question_solve(gpointer data, const LlkJob *job)
{
    Question *question = data;
    const LlkPosition *start = &question->start->position;
    const LlkBudget budget = {is_spent, question};

    question->job = job;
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

/* What follows from the step before needs no search. */
static void infer(LlkAdvisor *advisor, int index)
{
    Note *note = note_at(advisor, index);
    const Note *before = note->step->kind == LLK_STEP_MATCH ? note_at(advisor, index - 1) : NULL;

    if (note->verdict != LLK_VERDICT_UNKNOWN)
        return;
    if (before != NULL && before->verdict == LLK_VERDICT_UNWINNABLE) {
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

static void on_solved(gpointer owner, gpointer data)
{
    LlkAdvisor *advisor = owner;
    const Question *question = data;

    note_answer(note_at(advisor, question->index), question->verdict, question->solution);
    llk_advisor_follow(advisor);
    advisor->answered(advisor->data);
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
    static const LlkJobKind kind = {question_solve, on_solved, question_free};

    llk_job_cancel(&advisor->running);
    align_notes(advisor);

    const int index = find_open_question(advisor);
    if (index >= 0)
        llk_job_start(&advisor->running, &kind, advisor, question_new(advisor, index));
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
    llk_job_cancel(&advisor->running);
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

gboolean llk_advisor_wait(LlkAdvisor *advisor, int patience_ms)
{
    return llk_job_wait(&advisor->running, patience_ms);
}

gboolean llk_advisor_suggest(const LlkAdvisor *advisor, LlkPair *pair)
{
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

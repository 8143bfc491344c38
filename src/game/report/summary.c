#include "game/report/summary.h"

#include "game/words/rounds.h"

/* On fewer, a pupil finds the answer by elimination. */
#define LEAST_ON_BOARD 6

/* A race as one pupil ran it. */
typedef struct {
    const LlkMarkRow *row;
    LlkWordSummary *const *words; /* those of the row's sheet, up to a NULL */
} Attempt;

typedef LlkWordSummary *SheetWords[LLK_WORDS_MAX_ON_BOARD + 1];

static void free_word(gpointer data)
{
    g_array_unref(((LlkWordSummary *)data)->mix_ups);
    g_free(data);
}

static void free_pupil(gpointer data)
{
    g_free(((LlkPupilSummary *)data)->grades);
    g_free(data);
}

void llk_summary_free(LlkSummary *summary)
{
    g_ptr_array_unref(summary->words);
    g_ptr_array_unref(summary->pupils);
    g_free(summary);
}

static void add_words(LlkSummary *summary, GHashTable *known, const LlkWords *board,
                      SheetWords words)
{
    for (int i = 0; i < llk_words_count(board); i++) {
        const LlkWordPair *pair = llk_words_get(board, i);

        words[i] = g_hash_table_lookup(known, pair);
        if (words[i] != NULL)
            continue;
        words[i] = g_new(LlkWordSummary, 1);
        *words[i] = (LlkWordSummary){pair, board, g_array_new(FALSE, FALSE, sizeof(LlkMixUp)),
                                     .index = (int)summary->words->len};
        g_hash_table_insert(known, (gpointer)pair, words[i]);
        g_ptr_array_add(summary->words, words[i]);
    }
}

static int compare_pupils(gconstpointer a, gconstpointer b)
{
    return ((const Attempt *)a)->row->pupil - ((const Attempt *)b)->row->pupil;
}

static void grade(LlkGrade *grade, LlkMark mark)
{
    if (grade->mark == LLK_MARK_MISSED && mark >= LLK_MARK_RIGHT)
        grade->has_learned = mark == LLK_MARK_RIGHT;
    grade->mark = (guint8)MAX(grade->mark, mark);
}

typedef struct {
    guint place; /* among the word's mix-ups */
    int last_pupil;
} Counted;

/* `counted` has a Counted for each mix-up so far. Pupils come one after the other. */
static void count_mix_up(GHashTable *counted, LlkWordSummary *word, const LlkWordSummary *other,
                         int pupil)
{
    const gpointer key = GUINT_TO_POINTER((guint)word->index << 16 | (guint)other->index);
    Counted *known = g_hash_table_lookup(counted, key);

    if (known == NULL) {
        known = g_memdup2(&(Counted){word->mix_ups->len, LLK_EVERY_PUPIL}, sizeof(Counted));
        g_hash_table_insert(counted, key, known);
        g_array_append_vals(word->mix_ups, &(LlkMixUp){other, 0}, 1);
    }
    g_array_index(word->mix_ups, LlkMixUp, known->place).n_pupils += known->last_pupil != pupil;
    known->last_pupil = pupil;
}

static LlkPupilSummary *ensure_last_pupil(LlkSummary *summary, int id)
{
    GPtrArray *pupils = summary->pupils;
    LlkPupilSummary *pupil = pupils->len > 0 ? pupils->pdata[pupils->len - 1] : NULL;

    if (pupil == NULL || pupil->pupil != id) {
        pupil = g_new(LlkPupilSummary, 1);
        *pupil = (LlkPupilSummary){g_new0(LlkGrade, summary->words->len), .pupil = id};
        g_ptr_array_add(pupils, pupil);
    }
    return pupil;
}

static void add_attempt(LlkSummary *summary, GHashTable *counted, const Attempt *attempt)
{
    const LlkMarkRow *row = attempt->row;
    LlkPupilSummary *pupil = ensure_last_pupil(summary, row->pupil);

    pupil->seat = row->seat;
    pupil->n_races++;
    for (int i = 0; attempt->words[i] != NULL; i++) {
        grade(&pupil->grades[attempt->words[i]->index], row->marks[i]);
        for (int other = 0; row->taken_for[i] >> other != 0; other++)
            if (row->taken_for[i] >> other & 1)
                count_mix_up(counted, attempt->words[i], attempt->words[other], row->pupil);
    }
}

static void count_grade(LlkGradeCounts *counts, LlkGrade grade)
{
    counts->marks[grade.mark]++;
    counts->learned += grade.has_learned;
}

static int compare_mix_ups(gconstpointer a, gconstpointer b)
{
    return ((const LlkMixUp *)b)->n_pupils - ((const LlkMixUp *)a)->n_pupils;
}

static const LlkGradeCounts *counts_at(gconstpointer element)
{
    return &(*(const LlkWordSummary *const *)element)->counts;
}

static int compare_missed(gconstpointer a, gconstpointer b)
{
    const int *first = counts_at(a)->marks;
    const int *second = counts_at(b)->marks;

    return first[LLK_MARK_MISSED] != second[LLK_MARK_MISSED]
               ? second[LLK_MARK_MISSED] - first[LLK_MARK_MISSED]
               : first[LLK_MARK_RIGHT] - second[LLK_MARK_RIGHT];
}

static void rank_words(LlkSummary *summary)
{
    for (guint i = 0; i < summary->words->len; i++) {
        LlkWordSummary *word = summary->words->pdata[i];

        for (guint j = 0; j < summary->pupils->len; j++) {
            LlkPupilSummary *pupil = summary->pupils->pdata[j];

            count_grade(&word->counts, pupil->grades[i]);
            count_grade(&pupil->counts, pupil->grades[i]);
        }
        g_array_sort(word->mix_ups, compare_mix_ups);
        summary->n_missed += word->counts.marks[LLK_MARK_MISSED] > 0;
    }
    g_ptr_array_sort(summary->words, compare_missed);
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not see automatic cleanup. */
LlkSummary *llk_summary_new(LlkMarksheet *const *sheets, guint n_sheets, int pupil)
{
    G_STATIC_ASSERT(LLK_REPORT_MAX_RACES * LLK_WORDS_MAX_ON_BOARD <= G_MAXUINT16);
    LlkSummary *summary = g_new0(LlkSummary, 1);
    g_autofree SheetWords *words = g_new0(SheetWords, n_sheets);
    g_autoptr(GHashTable) known = g_hash_table_new(llk_word_pair_hash, llk_word_pair_equal);
    g_autoptr(GHashTable) counted = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GArray) attempts = g_array_new(FALSE, FALSE, sizeof(Attempt));

    summary->words = g_ptr_array_new_with_free_func(free_word);
    summary->pupils = g_ptr_array_new_with_free_func(free_pupil);
    for (guint i = 0; i < n_sheets; i++) {
        add_words(summary, known, sheets[i]->words, words[i]);
        for (guint j = 0; j < sheets[i]->rows->len; j++) {
            const Attempt attempt = {&g_array_index(sheets[i]->rows, LlkMarkRow, j), words[i]};

            if (!attempt.row->is_left_out &&
                (pupil == LLK_EVERY_PUPIL || pupil == attempt.row->pupil))
                g_array_append_val(attempts, attempt);
        }
    }
    /* GLib's sorts are stable, so each pupil's races stay in order. */
    g_array_sort(attempts, compare_pupils);
    for (guint i = 0; i < attempts->len; i++)
        add_attempt(summary, counted, &g_array_index(attempts, Attempt, i));
    rank_words(summary);
    return summary;
}

static LlkWords *list_pairs(const GPtrArray *words, guint count)
{
    LlkWords *list = llk_words_new();

    for (guint i = 0; i < count; i++)
        llk_words_add(list, ((const LlkWordSummary *)words->pdata[i])->pair);
    return list;
}

LlkWords *llk_summary_list_missed(const LlkSummary *summary)
{
    return summary->n_missed > 0 ? list_pairs(summary->words, (guint)summary->n_missed) : NULL;
}

static int compare_unlearned(gconstpointer a, gconstpointer b)
{
    return (counts_at(b)->marks[LLK_MARK_MISSED] - counts_at(b)->learned) -
           (counts_at(a)->marks[LLK_MARK_MISSED] - counts_at(a)->learned);
}

static void enqueue(GPtrArray *queue, gboolean *is_queued, const LlkWordSummary *word)
{
    if (!is_queued[word->index])
        g_ptr_array_add(queue, (gpointer)word);
    is_queued[word->index] = TRUE;
}

LlkWords *llk_summary_pick_board(const LlkSummary *summary)
{
    if (summary->n_missed == 0)
        return NULL;

    LlkWordSummary *const *words = (LlkWordSummary *const *)summary->words->pdata;
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_autofree gboolean *is_queued = g_new0(gboolean, summary->words->len);

    for (int i = 0; i < summary->n_missed; i++)
        enqueue(queue, is_queued, words[i]);
    g_ptr_array_sort(queue, compare_unlearned);
    for (int i = 0; i < summary->n_missed; i++)
        for (guint j = 0; j < words[i]->mix_ups->len; j++)
            enqueue(queue, is_queued, g_array_index(words[i]->mix_ups, LlkMixUp, j).other);
    for (guint i = 0; i < summary->words->len; i++)
        enqueue(queue, is_queued, words[i]);

    g_autoptr(LlkWords) list = list_pairs(queue, queue->len);
    const int most = CLAMP(summary->n_missed, LEAST_ON_BOARD, LLK_WORDS_USUAL_ON_BOARD);
    LlkWords *board = llk_rounds_pick(list, NULL, most, &(LlkRandom){0});
    const LlkWordSummary *first = queue->pdata[0];

    /* A few words may not show which language their list is in. */
    for (LlkWordSide side = 0; side < LLK_N_SIDES; side++)
        if (llk_words_get_shapes(board, side) == LLK_SHAPES_USUAL)
            llk_words_set_shapes(board, side, llk_words_get_shapes(first->board, side));
    return board;
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */
